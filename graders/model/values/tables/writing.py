"""Writes the Python that makes a table again, with the same labels and dtypes."""

from typing import Any

from graders.model.values.kinds.moment import Moment
from graders.model.values.tables.plain import RANGE, Column, Table
from graders.model.values.writing import Writer

_INFERRED = ("int64", "float64", "bool")  # pandas gives a plain list of such values this dtype.


def write_table(table: Table, writer: Writer) -> str:
    """Labels are set last, as pandas would otherwise match each column against them."""
    pandas = writer.module("pandas")
    if table.is_series:
        code = _made("Series", table.columns[0], writer)
    else:
        names = [column.name for column in table.columns]
        are_keys = _are_plain_names(table)
        pairs = (
            f"{writer(key)}: {_column(column, writer)}"
            for key, column in zip(
                names if are_keys else range(len(names)), table.columns, strict=True
            )
        )
        rows = "" if names else f", index=range({table.height})"
        code = f"{pandas}.DataFrame({{{', '.join(pairs)}}}{rows})"
        if not are_keys:
            code += f".set_axis({write_labels(table.header, writer)}, axis=1)"
    level = table.index[0]
    if level.dtype != RANGE or table.has_labels or level.cells != list(range(table.height)):
        code += f".set_axis({write_labels(table.index, writer)})"
    return code


def write_labels(levels: list[Column], writer: Writer) -> str:
    """An Index with these levels."""
    indexes = [_level(level, writer) for level in levels]
    if len(indexes) == 1:
        return indexes[0]
    return f"{writer.module('pandas')}.MultiIndex.from_arrays([{', '.join(indexes)}])"


def _are_plain_names(table: Table) -> bool:
    """Whether the keys of a dict can stand for the labels of the columns."""
    names = [column.name for column in table.columns]
    is_text = bool(names) and all(type(name) is str for name in names)
    return is_text and table.header[0].name is None and len(set(names)) == len(names)


def _level(level: Column, writer: Writer) -> str:
    pandas, cells = writer.module("pandas"), level.cells
    if level.dtype == RANGE:
        start = cells[0] if cells else 0
        step = cells[1] - start if len(cells) > 1 else 1
        ends = writer.listed([start, start + step * len(cells), step])
        return f"{pandas}.RangeIndex({ends}{_name(level, writer)})"
    has_tuples = any(type(cell) is tuple for cell in cells)
    index = _made("Index", level, writer, ", tupleize_cols=False" if has_tuples else "")
    if not level.frequency:
        return index
    cls = "DatetimeIndex" if level.dtype.startswith("datetime") else "TimedeltaIndex"
    return f"{pandas}.{cls}({index}, freq={level.frequency!r})"


def _column(column: Column, writer: Writer) -> str:
    is_text = column.dtype == "str" and any(type(cell) is str for cell in column.cells)
    if is_text or (column.dtype in _INFERRED and column.cells):
        return _cells(column, writer)
    unnamed = Column(None, column.dtype, column.cells, column.categories, column.is_ordered)
    return _made("Series", unnamed, writer)


def _made(cls: str, column: Column, writer: Writer, options: str = "") -> str:
    """A Series or an Index."""
    pandas, dtype = writer.module("pandas"), repr(column.dtype)
    if column.categories:
        ordered = ", ordered=True" if column.is_ordered else ""
        dtype = f"{pandas}.CategoricalDtype({_level(column.categories, writer)}{ordered})"
    cells = _cells(column, writer)
    return f"{pandas}.{cls}({cells}, dtype={dtype}{_name(column, writer)}{options})"


def _name(column: Column, writer: Writer) -> str:
    return "" if column.name is None else f", name={writer(column.name)}"


def _cells(column: Column, writer: Writer) -> str:
    def cell(value: Any) -> str:
        is_date = column.dtype.startswith("datetime") and type(value) is Moment
        is_simple = is_date and value.offset is None and not value.nanoseconds % 1000
        return repr(str(value)) if is_simple else writer(value)

    return f"[{', '.join(map(cell, column.cells))}]"
