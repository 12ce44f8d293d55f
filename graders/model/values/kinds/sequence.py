"""Lists, tuples and their like. Any of them, or an array, will do for any other."""

from collections import deque, namedtuple
from collections.abc import ItemsView, KeysView, Sequence, ValuesView
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec.msgpack import Ext

from graders.model.text import count
from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison, near
from graders.model.values.kind import (
    Difference,
    Kind,
    Pair,
    Shape,
    Steps,
    Tolerance,
    for_each_part,
    kind_of,
)
from graders.model.values.showing import Printer, show
from graders.model.values.walking import rank, shape_of

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_TUPLE, _NAMED_TUPLE, _DEQUE, _RANGE = 2, 14, 15, 16
_VIEWS = (KeysView, ValuesView, ItemsView)


class SequenceKind(Kind):
    types: tuple[type, ...] = (list, tuple, deque, range)
    tags: tuple[int, ...] = (_TUPLE, _NAMED_TUPLE, _DEQUE, _RANGE)

    def takes(self, cls: type) -> bool:
        return issubclass(cls, self.types + _VIEWS)

    def keeps(self, value: Any) -> bool:
        return type(value) in self.types or _is_named(value) or isinstance(value, _VIEWS)

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        items = encoder.each(value)
        if type(value) is list:
            return items
        if _is_named(value):
            return Ext(_NAMED_TUPLE, pack((type(value).__name__, value._fields, items)))
        if isinstance(value, tuple):
            return tuple_to_wire(items)
        if isinstance(value, deque):
            return Ext(_DEQUE, pack((value.maxlen, items)))
        if isinstance(value, range):
            # With its items, so that a few forged bytes cannot stand for a billion numbers.
            return Ext(_RANGE, pack((encoder.each([value.start, value.stop, value.step]), items)))
        return items

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _TUPLE:
            return tuple(decoder(data, list))
        if tag == _DEQUE:
            longest, items = decoder(data, tuple[int | None, list[Any]])
            return deque(items, longest)
        if tag == _RANGE:
            ends, items = decoder(data, tuple[list[Any], list[Any]])
            return range(*ends)[: len(items)] if len(range(*ends)) > len(items) else range(*ends)
        name, fields, items = decoder(data, tuple[str, tuple[str, ...], list[Any]])
        own: Any = (decoder.names or {}).get(name)
        return (own if getattr(own, "_fields", None) == fields else _named(name, fields))(*items)

    def parts(self, value: Sequence[Any]) -> Sequence[Any]:
        return value

    def as_items(self, value: Sequence[Any]) -> Sequence[Any]:
        return value

    def shape(self, value: Any) -> Shape:
        inner = shape_of(value[0]) if value else None
        return (len(value), *(inner or ()))

    def in_order(self, value: Sequence[Any]) -> list[Any]:
        return sorted(value, key=rank)

    def compare(self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison) -> Steps:
        return compare_items(kind_of(got).as_items(got), want, tolerance, got, want)

    def compare_unordered(
        self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison
    ) -> Steps:
        items = list(got) if isinstance(got, set | frozenset) else kind_of(got).as_items(got)
        return compare_freely(items, want, tolerance, got, want, comparison)

    def show(self, value: Any, printer: Printer) -> str:
        if isinstance(value, range):
            return f"range({printer.listed([value.start, value.stop, value.step])})"
        if _is_named(value):
            pairs = list(zip(value._fields, value, strict=True))
            fields = printer.listed(pairs, lambda pair: f"{pair[0]}={printer(pair[1])}")
            return f"{type(value).__name__}({fields})"
        items = printer.listed(value)
        if isinstance(value, tuple):
            return f"({items},)" if len(value) == 1 else f"({items})"
        return f"deque([{items}])" if isinstance(value, deque) else f"[{items}]"

    def write(self, value: Any, writer: "Writer") -> str:
        if isinstance(value, range):
            return repr(value)
        items = writer.listed(value)
        if _is_named(value):
            name = type(value).__name__
            if name not in writer.surroundings.defined:
                name = f"{writer.member('collections', 'namedtuple')}({name!r}, {value._fields})"
            return f"{name}({items})"
        if isinstance(value, tuple):
            return f"({items},)" if len(value) == 1 else f"({items})"
        if isinstance(value, deque):
            longest = "" if value.maxlen is None else f", maxlen={value.maxlen}"
            return f"{writer.member('collections', 'deque')}([{items}]{longest})"
        return f"[{items}]"

    def describe(self, value: Any) -> str:
        return "a tuple" if isinstance(value, tuple) else f"a {type(value).__name__}"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        if not reveal or difference.aspect != "shape":
            return explain_leftover(difference, place, reveal, "item")
        got, want = shape_of(difference.got) or (), shape_of(difference.want) or ()
        if len(got) == len(want) == 1:
            return f"{place} has {count(got[0], 'item')} instead of {want[0]}."
        return f"{place} has shape {got} instead of {want}."


def tuple_to_wire(items: list[Any]) -> Ext:
    """The wire form of a tuple, from those of its items."""
    return Ext(_TUPLE, pack(items))


def compare_items(
    got_items: Sequence[Any] | None,
    want_items: Sequence[Any],
    tolerance: Tolerance,
    got: Any,
    want: Any,
) -> Steps:
    """Compares the items of `got` and `want` in order. `got_items` is None if it has none."""
    if got_items is None:
        yield Difference("type", got, want)
        return
    if len(got_items) != len(want_items):
        yield Difference("shape", got, want)
        return
    triples = zip(got_items, want_items, for_each_part(tolerance), strict=False)
    for index, (ours, theirs, allowed) in enumerate(triples):
        # The common types are settled here, which spares a step for each item of a right answer.
        cls = type(theirs)
        if type(ours) is not cls:
            yield Pair(index, ours, theirs, allowed)
        elif cls is float:
            if not near(ours, theirs, allowed):
                yield Pair(index, ours, theirs, allowed)
        elif cls not in (int, str) or ours != theirs:
            yield Pair(index, ours, theirs, allowed)


def compare_freely(
    got_items: Sequence[Any] | None,
    want_items: Sequence[Any],
    tolerance: Tolerance,
    got: Any,
    want: Any,
    comparison: Comparison,
) -> Steps:
    """As `compare_items`, in any order."""
    if got_items is None:
        yield Difference("type", got, want)
    elif len(got_items) != len(want_items):
        yield Difference("shape", got, want)
    else:
        got_items, want_items = list(got_items), list(want_items)
        matching = comparison.match(got_items, want_items, tolerance)
        if difference := matching.difference(got, want, got_items, want_items):
            yield difference


def explain_leftover(difference: Difference, place: str, reveal: bool, noun: str) -> str | None:
    """A sentence on an item or key that only one of two collections has."""
    if reveal and difference.aspect == "lacks":
        return f"{place} lacks the {noun} `{show(difference.detail)}`."
    if reveal and difference.aspect == "extra":
        return f"{place} has the extra {noun} `{show(difference.detail)}`."
    return None


def _is_named(value: Any) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_fields")


@lru_cache(maxsize=256)
def _named(name: str, fields: tuple[str, ...]) -> Any:
    return namedtuple(name, fields, rename=True)
