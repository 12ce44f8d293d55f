"""Generators and other iterators, which travel as the items that they yield."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.msgpack import Ext

from graders.model.values.codec import ITEM_BYTES, Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Kind, Steps, Tolerance, kind_of
from graders.model.values.kinds.opaque import standing_for
from graders.model.values.kinds.sequence import compare_freely, compare_items
from graders.model.values.showing import Printer
from graders.model.values.walking import in_order

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_TAG = 17


class Stream(Struct, eq=False):
    """All that an iterator yielded."""

    items: list[Any]


class StreamKind(Kind):
    """A list will do for an expected iterator. An iterator will not do for an expected list."""

    types = (Stream, Iterator)
    tags = (_TAG,)

    def keeps(self, value: Any) -> bool:
        return not hasattr(value, "read")  # An open file is more than its lines.

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        if type(value) is not Stream and not encoder.runs_iterators:
            return encoder(standing_for(value))
        items = []
        for item in value.items if type(value) is Stream else value:
            encoder.spend(ITEM_BYTES)  # One that never ends runs out of room.
            items.append(encoder(item))
        return Ext(_TAG, pack(items))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        items = decoder(data, list)
        return (item for item in items) if decoder.live else Stream(items)

    def parts(self, value: Stream) -> Sequence[Any]:
        return value.items

    def in_order(self, value: Stream) -> Stream:
        return Stream(in_order(value.items))

    def compare(self, got: Any, want: Stream, tolerance: Tolerance, _: Comparison) -> Steps:
        items = _items_of(got)
        return compare_items(
            items, want.items, tolerance, got if items is None else items, want.items
        )

    def compare_unordered(
        self, got: Any, want: Stream, tolerance: Tolerance, comparison: Comparison
    ) -> Steps:
        items = _items_of(got)
        return compare_freely(
            items, want.items, tolerance, got if items is None else items, want.items, comparison
        )

    def show(self, value: Stream, printer: Printer) -> str:
        return f"iter({printer(value.items)})"

    def write(self, value: Stream, writer: "Writer") -> str:
        return f"iter({writer(value.items)})"

    def describe(self, value: Stream) -> str:
        return "a generator or other iterator"


def _items_of(value: Any) -> Sequence[Any] | None:
    return value.items if type(value) is Stream else kind_of(value).as_items(value)
