"""The things that can be true of one input, each with its id and its words."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from graders.model.values import Array, Table, is_number, leaves
from graders.model.values.kinds.label import is_missing

Trait = Callable[[Any, list[float]], bool]  # Of one input, given as its value and its numbers.


def is_matrix(value: Any) -> bool:
    return isinstance(value, Array) and len(value.shape) == 2 and all(value.shape)


def extent(value: Any) -> tuple[int, int]:
    """Rows and columns, with -1 for what it does not have."""
    if isinstance(value, Table):
        return value.height, -1
    rows = len(value) if isinstance(value, list | tuple | str | dict | set) else -1
    return rows, value.shape[1] if is_matrix(value) else -1


def items_of(value: Any) -> Sequence[Any]:
    """The items of a list, a tuple or a text in a form that can be counted. Otherwise none."""
    if not isinstance(value, list | tuple | str) or isinstance(value, Array):
        return ()
    try:
        hash(tuple(value))
    except TypeError:
        return [repr(item) for item in value]
    return value


def has_repeats(items: Sequence[Any]) -> bool:
    return len(set(items)) < len(items)


def _runs(value: Any) -> list[Any]:
    """The items, with equal neighbours taken as one."""
    return [item for item, _ in groupby(items_of(value))]


def _repeats(value: Any) -> list[int]:
    """How often each repeated item occurs."""
    return [times for times in Counter(items_of(value)).values() if times > 1]


def _is_repeated_at(value: Any, position: int) -> bool:
    items = items_of(value)
    return bool(items) and items.count(items[position]) > 1


def _is_flat(value: Any, numbers: list[float]) -> bool:
    """Whether it is a row of numbers. A pair is more likely a point than a sequence."""
    is_pair = type(value) is tuple and len(value) == 2
    return isinstance(value, list | tuple) and len(value) == len(numbers) > 1 and not is_pair


# fmt: off
# Where two fit equally well, the earlier one is used.
TRAITS: dict[str, tuple[str, Trait]] = {
    "is-a-single-number": ("is a single number", lambda value, _: is_number(value)),
    "is-an-array": ("is an array", lambda value, _: isinstance(value, Array)),
    "is-empty": ("is empty", lambda value, _: extent(value)[0] == 0),
    "is-not-empty": ("is not empty", lambda value, _: extent(value)[0] > 0),
    "is-a-tuple": ("is a tuple", lambda value, _: type(value) is tuple),
    "is-a-list": ("is a list", lambda value, _: type(value) is list),
    "has-missing-values": ("has missing values",
        lambda value, _: isinstance(value, Table) and any(map(is_missing, leaves(value)))),
    "is-square": ("is square", lambda value, _: is_matrix(value) and len(set(value.shape)) == 1),
    "is-not-square": ("is not square",
        lambda value, _: is_matrix(value) and len(set(value.shape)) > 1),
    "is-of-integer-type": ("is of integer type",
        lambda _, xs: bool(xs) and type(xs[0]) is type(xs[-1]) is int),
    "is-0": ("is 0", lambda _, xs: bool(xs) and not any(xs)),
    "is-1": ("is 1", lambda value, _: is_number(value) and value == 1),
    "is-more-than-1": ("is more than 1", lambda value, _: type(value) is int and value > 1),
    "is-negative": ("is negative", lambda _, xs: bool(xs) and max(xs) < 0),
    "is-odd": ("is odd", lambda value, _: type(value) is int and value % 2 == 1),
    "is-even": ("is even", lambda value, _: type(value) is int and value % 2 == 0),
    "is-one-value-repeated": ("is one value repeated",
        lambda _, xs: len(xs) > 1 and min(xs) == max(xs)),
    "has-a-0-in-it": ("has a 0 in it", lambda _, xs: 0 in xs),
    "has-a-negative-number-in-it": ("has a negative number in it",
        lambda _, xs: bool(xs) and min(xs) < 0),
    "has-a-value-twice": ("has a value twice",
        lambda value, xs: has_repeats(xs if isinstance(value, Array) else items_of(value))),
    "has-equal-neighbours": ("has equal items next to each other",
        lambda value, _: len(_runs(value)) < len(items_of(value))),
    "has-equal-items-apart": ("has equal items with others between them",
        lambda value, _: has_repeats(_runs(value))),
    "has-a-value-three-times": ("has a value three times or more",
        lambda value, _: max(_repeats(value), default=0) > 2),
    "has-several-repeated-values": ("has more than one value that is repeated",
        lambda value, _: len(_repeats(value)) > 1),
    "repeats-its-first-item": ("has its first item more than once",
        lambda value, _: _is_repeated_at(value, 0)),
    "repeats-its-last-item": ("has its last item more than once",
        lambda value, _: _is_repeated_at(value, -1)),
    "has-no-value-twice": ("has no value twice",
        lambda value, _: bool(items_of(value)) and not _repeats(value)),
    "is-not-in-rising-order": ("is not in rising order",
        lambda value, xs: _is_flat(value, xs) and xs != sorted(xs)),
    "starts-with-its-largest": ("starts with its largest item",
        lambda value, xs: _is_flat(value, xs) and xs[0] == max(xs)),
    "ends-with-its-largest": ("ends with its largest item",
        lambda value, xs: _is_flat(value, xs) and xs[-1] == max(xs)),
    "has-decimals": ("has decimals", lambda _, xs: any(x % 1 for x in xs)),
    "has-capital-letters": ("has capital letters",
        lambda value, _: isinstance(value, str) and value != value.lower()),
    "has-a-space": ("has a space in it", lambda value, _: isinstance(value, str) and " " in value),
}
EMPTINESS: dict[str, tuple[str, Trait]] = {
    "is-empty": TRAITS["is-empty"],
    "is-an-empty-list": ("is an empty list", lambda value, _: type(value) is list and not value),
    "is-an-empty-tuple": ("is an empty tuple", lambda value, _: type(value) is tuple and not value),
}
# In each, {} stands for "element", "row" or "column".
SIZES: dict[str, tuple[str, Callable[[int], bool]]] = {
    "has-one-{}": ("has one {}", lambda size: size == 1),
    "has-two-{}s": ("has two {}s", lambda size: size == 2),
    "has-more-than-one-{}": ("has more than one {}", lambda size: size > 1),
    "has-an-odd-number-of-{}s": ("has an odd number of {}s",
        lambda size: size > 0 and size % 2 == 1),
    "has-an-even-number-of-{}s": ("has an even number of {}s", lambda size: size % 2 == 0),
}
# Measures of some numbers, each with a bound that the failing cases must at least be under.
SCALES: dict[str, tuple[str, Callable[[list[float]], float], float]] = {
    "is-small": ("is small", lambda xs: max(map(abs, xs)), 1),
    "is-large": ("is large", lambda xs: -max(map(abs, xs)), -10),
    "has-values-that-are-close-together": ("has values that are close together",
        lambda xs: max(xs) - min(xs) or math.inf, 1),
    "has-values-that-are-close-together-far-from-0": (
        "has values that are close together, far from 0",
        lambda xs: (max(xs) - min(xs) or math.inf) / (abs(xs[0]) or 1e-300), 0.05),
}
# fmt: on
