"""The things that can be true of two inputs together, each with its id and its words."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from graders.diagnose.traits import extent, items_of
from graders.model.values import Array, compare, is_real

Relation = Callable[[Any, Any], bool]
# In the words, {} stands for the second input.
Relations = dict[str, tuple[str, Relation]]


def _is_single(value: Any) -> bool:
    return is_real(value) or isinstance(value, str)


def _is_collection(value: Any) -> bool:
    return isinstance(value, list | tuple | set | dict | str)


def _times_in(item: Any, collection: Any) -> int:
    """Also counts within the items, so that a day is found in a tuple of dates."""
    if isinstance(collection, str):
        return collection.count(item) if isinstance(item, str) else 0
    return sum(
        _times_in(item, each) if type(each) in (tuple, list) else each == item
        for each in collection
    )


def _is_at(item: Any, collection: Any, position: int) -> bool:
    is_ordered = isinstance(collection, list | tuple | str)
    return is_ordered and bool(collection) and collection[position] == item


# fmt: off
_MEMBERSHIPS: Relations = {
    "is-repeated-in": ("is in {} more than once", lambda x, xs: _times_in(x, xs) > 1),
    "is-in": ("is in {}", lambda x, xs: _times_in(x, xs) > 0),
    "is-not-in": ("is not in {}", lambda x, xs: _times_in(x, xs) == 0),
    "is-once-in": ("is in {} exactly once", lambda x, xs: _times_in(x, xs) == 1),
    "equals-the-first-item-of": ("equals the first item of {}", lambda x, xs: _is_at(x, xs, 0)),
    "equals-the-last-item-of": ("equals the last item of {}", lambda x, xs: _is_at(x, xs, -1)),
}
# Of a number and some numbers. None of them holds where there are none.
_PLACES: Relations = {
    "is-above-all-of": ("is greater than every item of {}", lambda x, xs: x > max(xs)),
    "is-below-all-of": ("is less than every item of {}", lambda x, xs: x < min(xs)),
    "is-at-least-all-of": ("is at least as large as every item of {}", lambda x, xs: x >= max(xs)),
    "is-at-most-all-of": ("is no larger than any item of {}", lambda x, xs: x <= min(xs)),
    "is-above-some-of": ("is greater than some item of {}", lambda x, xs: x > min(xs)),
    "is-below-some-of": ("is less than some item of {}", lambda x, xs: x < max(xs)),
    "is-within": ("lies between the smallest and the largest item of {}",
        lambda x, xs: min(xs) <= x <= max(xs)),
    "is-between-items-of": ("falls between two items of {}",
        lambda x, xs: min(xs) < x < max(xs) and x not in xs),
}
_COUNTS: Relations = {
    "equals-the-length-of": ("equals the length of {}", lambda n, xs: n == len(xs)),
    "exceeds-the-length-of": ("is greater than the length of {}", lambda n, xs: n > len(xs)),
    "is-at-least-the-length-of": ("is at least the length of {}", lambda n, xs: n >= len(xs)),
    "is-under-the-length-of": ("is less than the length of {}", lambda n, xs: n < len(xs)),
}
_OF_COLLECTIONS: Relations = {
    "is-as-long-as": ("is as long as {}", lambda a, b: len(a) == len(b)),
    "is-longer-than": ("is longer than {}", lambda a, b: len(a) > len(b)),
    "is-shorter-than": ("is shorter than {}", lambda a, b: len(a) < len(b)),
    "differs-in-length-from": ("differs in length from {}", lambda a, b: len(a) != len(b)),
    "shares-an-item-with": ("shares an item with {}",
        lambda a, b: not set(items_of(a)).isdisjoint(items_of(b))),
}
_ORDERS: Relations = {
    "equals": ("equals {}", lambda a, b: a == b),
    "is-greater-than": ("is greater than {}", lambda a, b: a > b),
    "is-less-than": ("is less than {}", lambda a, b: a < b),
    "is-close-to": ("is close to {}", lambda a, b: math.isclose(a, b, rel_tol=1e-4, abs_tol=1e-5)),
}
# fmt: on


def relations(
    first: str, second: str, sample: dict[str, Any]
) -> Iterator[tuple[str, str, Callable[[dict[str, Any]], bool]]]:
    """An id, words and a test of a case's inputs, for each relation that suits these two."""

    def each(table: Relations, a: str, b: str, suits: Relation) -> Iterator[Any]:
        for id, (words, holds) in table.items():
            text = f"`{a}` {words.format(f'`{b}`')}"
            yield f"{a}-{id}-{b}", text, _test(a, b, suits, holds)

    yield (
        f"{first}-equals-{second}",
        f"`{first}` equals `{second}`",
        lambda inputs: not compare(inputs[first], inputs[second]),
    )
    one, other = sample[first], sample[second]
    if type(one) is type(other) is tuple and len(one) == len(other) <= 3:
        yield from _coordinates(first, second, len(one))
    if isinstance(one, Array) or isinstance(other, Array):
        return  # In numerical code, a number is a setting and not one of the items.
    if _are_numbers(one, other):
        yield from each(_ORDERS, first, second, _are_numbers)
    if _are_collections(one, other):
        yield from each(_OF_COLLECTIONS, first, second, _are_collections)
    for a, b in ((first, second), (second, first)):
        if _is_item_and_collection(sample[a], sample[b]):
            yield from each(_MEMBERSHIPS, a, b, _is_item_and_collection)
            yield from each(_PLACES, a, b, _is_number_and_numbers)
            yield from each(_COUNTS, a, b, lambda n, xs: type(n) is int and _is_collection(xs))


def _test(a: str, b: str, suits: Relation, holds: Relation) -> Callable[[dict[str, Any]], bool]:
    """An input may be of another type in another case, so each is asked whether it suits."""
    return lambda inputs: suits(inputs[a], inputs[b]) and holds(inputs[a], inputs[b])


def _coordinates(first: str, second: str, size: int) -> Iterator[Any]:
    """Compares two points, such as `p[0]` with `q[0]`."""

    def ordered(at: int, order: Relation) -> Callable[[dict[str, Any]], bool]:
        def have_it(a: Any, b: Any) -> bool:
            are_long_enough = type(a) is type(b) is tuple and at < min(len(a), len(b))
            return are_long_enough and _are_numbers(a[at], b[at])

        return _test(first, second, have_it, lambda a, b: order(a[at], b[at]))

    for at in range(size):
        for id, (words, order) in _ORDERS.items():
            text = f"`{first}[{at}]` {words.format(f'`{second}[{at}]`')}"
            yield f"{first}-{at}-{id}-{second}-{at}", text, ordered(at, order)


def _are_numbers(a: Any, b: Any) -> bool:
    return is_real(a) and is_real(b) and abs(a) < 1e300 and abs(b) < 1e300


def _are_collections(a: Any, b: Any) -> bool:
    return _is_collection(a) and _is_collection(b)


def _is_item_and_collection(item: Any, collection: Any) -> bool:
    return _is_single(item) and _is_collection(collection)


def _is_number_and_numbers(number: Any, numbers: Any) -> bool:
    has_items = isinstance(numbers, list | tuple | set) and extent(numbers)[0] > 0
    return has_items and is_real(number) and set(map(type, numbers)) <= {int, float}
