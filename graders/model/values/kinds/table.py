"""pandas Series and DataFrames. The work is done in `values/tables/`.

An Index, and an array of pandas' own such as `unique()` gives, travel here too, as a table's
columns do. Their plain form is an Array, so they are compared and shown as any array is.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Difference, Kind, Shape, Steps, Tolerance, is_from
from graders.model.values.kinds.array import Array
from graders.model.values.showing import Printer
from graders.model.values.tables import conversion, display
from graders.model.values.tables.differences import first_difference
from graders.model.values.tables.plain import Column, Table

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_TAG, _LABELS = 26, 27


class TableKind(Kind):
    types = (Table,)
    tags = (_TAG, _LABELS)

    def takes(self, cls: type) -> bool:
        return cls is Table or is_from(cls, "pandas", "Series", "DataFrame") or _is_labels(cls)

    def keeps(self, value: Any) -> bool:
        cls = type(value)
        return cls.__name__ in ("Table", "Series", "DataFrame") or _is_labels(cls)

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        if _is_labels(type(value)):
            levels = [level.to_wire(encoder) for level in conversion.from_labels(value, encoder)]
            return Ext(_LABELS, pack((levels, is_from(type(value), "pandas", "Index"))))
        table = value if type(value) is Table else conversion.from_pandas(value, encoder)
        return Ext(_TAG, pack(table.with_each_column(lambda column: column.to_wire(encoder))))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _LABELS:
            levels, is_index = decoder(data, tuple[list[Column], bool])
            if decoder.live:
                return conversion.to_labels(levels, is_index)
            return _as_array(levels, Ext(tag, bytes(data)))
        table: Table = decoder(data, Table)
        return conversion.to_pandas(table) if decoder.live else table.checked()

    def parts(self, value: Table) -> Sequence[Any]:
        return [column.cells for column in value.compared_columns()]

    def shape(self, value: Table) -> Shape:
        return (value.height,) if value.is_series else (value.height, len(value.columns))

    def as_items(self, value: Table) -> Sequence[Any]:
        columns = [column.cells for column in value.columns]
        return columns[0] if value.is_series else list(map(list, zip(*columns, strict=True)))

    def in_order(self, value: Table) -> Table:
        return value.sorted()

    def compare(self, got: Any, want: Table, tolerance: Tolerance, comparison: Comparison) -> Steps:
        if difference := first_difference(got, want, tolerance, comparison, unordered=False):
            yield difference

    def compare_unordered(
        self, got: Any, want: Table, tolerance: Tolerance, comparison: Comparison
    ) -> Steps:
        if difference := first_difference(got, want, tolerance, comparison, unordered=True):
            yield difference

    def show(self, value: Table, printer: Printer) -> str:
        return display.as_python(value, printer)

    def write(self, value: Table | Array, writer: "Writer") -> str:
        from graders.model.values.tables import writing  # Right answers need not wait for it.

        if isinstance(value, Table):
            return writing.write_table(value, writer)
        levels, is_index = Decoder()(bytes(value.wire.data), tuple[list[Column], bool])
        return writing.write_labels(levels, writer) + ("" if is_index else ".array")

    def display(self, value: Table, difference: Difference | None) -> str:
        return display.as_grid(value, difference)

    def describe(self, value: Table) -> str:
        return "a Series" if value.is_series else "a DataFrame"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        return display.explain(difference, place, reveal)


def _is_labels(cls: type) -> bool:
    return is_from(cls, "pandas", "Index") or is_from(
        cls, "pandas.api.extensions", "ExtensionArray"
    )


def _as_array(levels: list[Column], wire: Ext) -> Array:
    table = Table(levels, levels, []).checked()
    array = Array(map(table.row_label, range(table.height)))
    dtype = getattr(levels[0].cells, "dtype", "object") if len(levels) == 1 else "object"
    array.dtype, array.shape, array.wire = dtype, (table.height,), wire
    return array
