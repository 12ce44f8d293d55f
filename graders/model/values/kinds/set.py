"""Sets. Their items are paired off by value, so floats in them may be off by rounding."""

from collections.abc import Sequence, Set
from typing import TYPE_CHECKING, Any

from msgspec import Raw
from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Difference, Kind, Steps, Tolerance
from graders.model.values.kinds.sequence import explain_leftover
from graders.model.values.showing import Printer
from graders.model.values.walking import rank

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_SET, _FROZEN_SET = 3, 18


def hashable(value: Any) -> Any:
    """A decoded item, in a form that a set or a dict can hold."""
    if type(value) is set:
        return frozenset(value)
    return tuple(map(hashable, value)) if type(value) in (tuple, list) else value


class SetKind(Kind):
    types = (set, frozenset)
    tags = (_SET, _FROZEN_SET)

    def takes(self, cls: type) -> bool:
        return issubclass(cls, Set)

    def to_wire(self, value: Set[Any], encoder: Encoder) -> Any:
        # Sorted, so that equal sets have equal bytes whatever was added to them and removed.
        items = [Raw(item) for item in sorted(map(pack, encoder.each(value)))]
        return Ext(_FROZEN_SET if isinstance(value, frozenset) else _SET, pack(items))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        return (set if tag == _SET else frozenset)(map(hashable, decoder(data, list)))

    def parts(self, value: Set[Any]) -> Sequence[Any]:
        return sorted(value, key=rank)

    def unsorted_parts(self, value: Set[Any]) -> Set[Any]:
        return value

    def in_order(self, value: Set[Any]) -> Sequence[Any]:
        return self.parts(value)

    def compare(self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison) -> Steps:
        if not isinstance(got, self.types):
            yield Difference("type", got, want)
        elif got != want:
            got_items, want_items = list(got), self.parts(want)
            matching = comparison.match(got_items, want_items, tolerance)
            if difference := matching.difference(got, want, got_items, want_items):
                yield difference

    def show(self, value: Set[Any], printer: Printer) -> str:
        items = f"{{{printer.listed(self.parts(value))}}}" if value else ""
        return f"frozenset({items})" if isinstance(value, frozenset) else items or "set()"

    def write(self, value: Set[Any], writer: "Writer") -> str:
        items = f"{{{writer.listed(self.parts(value))}}}" if value else ""
        return f"frozenset({items})" if isinstance(value, frozenset) else items or "set()"

    def describe(self, value: Any) -> str:
        return "a set"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        return explain_leftover(difference, place, reveal, "item")
