"""NumPy's arrays and scalars, with their dtypes, and whatever converts to them, such as tensors."""

import importlib
import math
import struct
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.msgpack import Ext

from graders.model.values.codec import DEFAULT_LIMIT, ITEM_BYTES, Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import BY_TAG, Difference, Kind, Shape, Steps, Tolerance, is_from
from graders.model.values.kinds import moment
from graders.model.values.kinds.opaque import standing_for
from graders.model.values.kinds.sequence import SequenceKind
from graders.model.values.showing import Printer
from graders.model.values.walking import shape_of

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

# Numbers and times travel as their bytes. Text and objects travel one by one.
_BYTES, _CELLS = 1, 22
_NUMERIC_CODES = {
    "float64": "d", "float32": "f", "float16": "e", "bool": "?",
    "int64": "q", "int32": "i", "int16": "h", "int8": "b",
    "uint64": "Q", "uint32": "I", "uint16": "H", "uint8": "B",
}  # fmt: skip
_TIME_DTYPES = [
    f"{name}[{unit}]" for name in ("datetime64", "timedelta64") for unit in moment.UNITS
]
_CODES = _NUMERIC_CODES | {dtype: dtype for dtype in _TIME_DTYPES}
_DTYPES = {code: dtype for dtype, code in _CODES.items()}
_LIKE_PYTHONS = ("float64", "int64", "bool", "complex128")  # Their scalars travel as Python's.
_read_bytes = msgspec.msgpack.Decoder(tuple[str, tuple[int, ...], bytes]).decode


class Array(list[Any]):
    """An array as nested lists. `np.asarray` turns it back."""

    __slots__ = ("dtype", "shape", "wire")
    dtype: str  # NumPy's name for it.
    shape: Shape
    wire: Ext

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return _numpy().asarray(Decoder(live=True)(pack(self.wire)), dtype)

    @property
    def is_numeric(self) -> bool:
        return self.dtype in _NUMERIC_CODES


class Scalar(msgspec.Struct, frozen=True):
    """One of NumPy's narrow numbers. Only an `exact` decoder gives it, for writing it out."""

    dtype: str
    number: float


class ScalarKind(Kind):
    types = (Scalar,)

    def write(self, value: Scalar, writer: "Writer") -> str:
        return f"{writer.module('numpy')}.{value.dtype}({writer(value.number)})"


class ArrayKind(SequenceKind):
    types = (Array,)
    tags = (_BYTES, _CELLS)

    def takes(self, cls: type) -> bool:
        return hasattr(cls, "__array__")

    def keeps(self, value: Any) -> bool:
        cls = type(value)
        return cls is Array or cls is _numpy().ndarray or is_from(cls, "numpy", "generic")

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        if isinstance(value, float):  # NumPy's float64, which is common.
            return float(value)
        if type(value) is Array:
            encoder.spend(ITEM_BYTES * math.prod(value.shape))
            return value.wire
        array = _as_numpy(value)
        if array is None:
            return encoder(standing_for(value))
        dtype, code = _name_and_code(array.dtype)
        if not array.ndim and (dtype in _LIKE_PYTHONS or not code):
            return encoder(array.item())
        encoder.spend(ITEM_BYTES * array.size)
        if code:
            native = array if array.dtype.isnative else array.astype(dtype)
            return Ext(_BYTES, pack((code, array.shape, native.tobytes())))
        flat = array.ravel()
        cells = encoder.each(list(flat) if array.dtype.kind in "mM" else flat.tolist())
        description = _numpy().lib.format.dtype_to_descr(array.dtype)
        return Ext(_CELLS, pack((encoder(description), array.shape, cells)))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _BYTES:
            code, shape, content = _read_bytes(data)
            if code not in _DTYPES:
                raise ValueError("not an array")
            dtype = _DTYPES[code]
            if decoder.live:
                live = _numpy().ndarray(shape, _live_dtype(dtype), content)
                return live.copy() if shape else live[()]
            cells = _unpacked(code, content)
        else:
            dtype, shape, cells = decoder(data, tuple[Any, tuple[int, ...], list[Any]])
            if decoder.live:
                return _filled(dtype, shape, cells)
        if len(shape) > 64 or min(shape, default=0) < 0 or math.prod(shape) != len(cells):
            raise ValueError("an array does not have its shape")
        if not shape:
            return (
                Scalar(dtype, cells[0]) if decoder.exact and dtype in _NUMERIC_CODES else cells[0]
            )
        array = Array(_nested(cells, shape))
        array.dtype, array.shape, array.wire = str(dtype), shape, Ext(tag, bytes(data))
        return array

    def shape(self, value: Array) -> Shape:
        return value.shape

    def compare(self, got: Any, want: Array, tolerance: Tolerance, comparison: Comparison) -> Steps:
        if type(got) is Array and want.is_numeric and got.wire == want.wire:
            return iter(())
        shape = shape_of(got)
        is_misshapen = want.is_numeric and shape and shape != want.shape
        if is_misshapen and (got or want):  # All empty arrays are alike.
            return iter([Difference("shape", got, want)])
        return super().compare(got, want, tolerance, comparison)

    def show(self, value: Array, printer: Printer) -> str:
        items = f"[{printer.listed(value)}]"
        is_narrow = value.is_numeric and value.dtype not in _LIKE_PYTHONS
        return f"np.array({items}, dtype=np.{value.dtype})" if is_narrow else items

    def write(self, value: Array, writer: "Writer") -> str:
        if value.wire.code not in self.tags:  # One of pandas' own, such as an Index.
            return BY_TAG[value.wire.code].write(value, writer)
        numpy = writer.module("numpy")
        dtype = f"{numpy}.{value.dtype}" if value.is_numeric else repr(value.dtype)
        if value.dtype == "bool":
            dtype = "bool"
        elif value.dtype.startswith("["):  # Named fields, which are described by a list.
            dtype = value.dtype
        if not all(value.shape):
            return f"{numpy}.empty({value.shape}, dtype={dtype})"
        if value.dtype == "|O":
            # `np.array` would take a cell that is a list for a further axis.
            cells = value
            for _ in value.shape[1:]:
                cells = [cell for row in cells for cell in row]  # type: ignore[assignment]
            flat = f"{numpy}.fromiter([{writer.listed(cells)}], dtype=object)"
            return flat if len(value.shape) == 1 else f"{flat}.reshape{value.shape}"
        items = _write_times(value, writer) if value.dtype in _TIME_DTYPES else writer([*value])
        is_inferred = value.dtype in _LIKE_PYTHONS
        return f"{numpy}.array({items}{'' if is_inferred else f', dtype={dtype}'})"

    def describe(self, value: Array) -> str:
        return "an array"


def _write_times(cells: Any, writer: "Writer") -> str:
    """Nested lists of times, with a missing one as NumPy spells it and not as pandas does."""
    if isinstance(cells, list):
        return f"[{', '.join(_write_times(cell, writer) for cell in cells)}]"
    return writer(cells) if type(cells) is moment.Moment else "'NaT'"


@cache
def _numpy() -> Any:
    return importlib.import_module("numpy")


@cache
def _live_dtype(name: str) -> Any:
    return _numpy().dtype(name)


@cache
def _name_and_code(dtype: Any) -> tuple[str, str | None]:
    return dtype.name, _CODES.get(dtype.name)


def _as_numpy(value: Any) -> Any:
    """`value` as an ndarray, or None if that would drop its labels or cannot be done."""
    numpy = _numpy()
    if type(value) is numpy.ndarray and value.dtype.char not in "gG":
        return value
    if hasattr(value, "columns") or hasattr(value, "dims"):  # Another library's tables.
        return None
    if is_from(type(value), "numpy.ma", "MaskedArray") and value.mask.any():
        return value.astype(object).filled(numpy.nan)
    try:
        is_tensor = is_from(type(value), "torch", "Tensor")
        array = numpy.asarray(value.detach() if is_tensor else value)
    except (TypeError, RuntimeError):  # Such as a dtype that NumPy does not have.
        return None
    if array.dtype.char in "gG":  # Long doubles, which differ from one machine to the next.
        return array.astype(complex if array.dtype.kind == "c" else float)
    return None if array.dtype.kind == "O" and not array.ndim and array[()] is value else array


def _unpacked(code: str, content: bytes) -> list[Any]:
    if code == "e":  # memoryview cannot read these before Python 3.12.
        return list(struct.unpack_from(f"{len(content) // 2}e", content))
    if code not in _TIME_DTYPES:
        return memoryview(content).cast(code).tolist()  # type: ignore[call-overload,no-any-return]
    name, _, unit = code.removesuffix("]").partition("[")
    counts = memoryview(content).cast("q")
    return [moment.of_numpy(count, name == "timedelta64", unit) for count in counts]


def _nested(cells: list[Any], shape: Shape) -> list[Any]:
    if cells:
        for size in shape[:0:-1]:
            cells = [cells[start : start + size] for start in range(0, len(cells), size)]
    return cells


def _filled(description: Any, shape: Shape, cells: list[Any]) -> Any:
    numpy = _numpy()
    dtype = numpy.lib.format.descr_to_dtype(description)
    if dtype.itemsize * len(cells) > DEFAULT_LIMIT:
        raise ValueError("an array is too large")
    array = numpy.empty(len(cells), dtype)
    for position, cell in enumerate(cells):
        array[position] = cell
    return array.reshape(shape)
