"""How well a case would teach. The smallest one is often all zeros, which hide half the result.

A case costs the characters that a student has to read, plus a surcharge for each value that makes
different formulas agree. Where all failing cases are empty or zero, each pays the same surcharge,
and so the smallest still wins.
"""

from collections.abc import Iterable
from typing import Any

from graders.model.values import Table, is_real, leaves

ALL_ZEROS = 60
EMPTY = 40
ONE_VALUE = 20  # One item, or one repeated: its sum, mean, first and last are much the same.
ZERO_RESULT = 30
TWIN_RESULT = 30  # Two parts of the result are equal, and so cannot be told apart.
ZERO = 6
_PER_ITEM = 2  # A comma and a space.


def cost_of(inputs: Iterable[Any], right_result: Any) -> int:
    """Lower is better."""
    parts = right_result if type(right_result) is tuple else [right_result]
    zeros = sum(_is_computed_zero(part) for part in parts)
    reading = sum(map(_length, leaves(right_result))) // 2  # It is shown with fewer digits.
    numbers = [part for part in parts if type(part) is float]
    twins = len(numbers) - len(set(numbers))
    return sum(map(_cost_of_input, inputs)) + reading + ZERO_RESULT * zeros + TWIN_RESULT * twins


def _cost_of_input(value: Any) -> int:
    if is_real(value):
        return _length(value) + (0 if value else 2 * ZERO)
    items = list(value if isinstance(value, str) else leaves(value))
    cost = sum(_length(item) + _PER_ITEM for item in items)
    if isinstance(value, Table) and value.height == 1:
        return cost + ONE_VALUE * len(value.columns)
    if not isinstance(value, list | tuple | str):
        return cost + (0 if items else EMPTY)
    if not items:
        return EMPTY
    zeros = sum(is_real(item) and not item for item in items)
    if zeros == len(items):
        return cost + ALL_ZEROS
    is_one_value = all(item == items[0] for item in items)
    return cost + ZERO * zeros + (ONE_VALUE if is_one_value else 0)


def _length(item: Any) -> int:
    if isinstance(item, str):
        return len(item)
    return len(repr(item).removesuffix(".0")) if is_real(item) and abs(item) < 1e100 else 10


def _is_computed_zero(part: Any) -> bool:
    """A whole number that is 0, such as a position or a count, hides nothing."""
    numbers = [leaf for leaf in leaves(part) if type(leaf) is float]
    return bool(numbers) and not any(numbers)
