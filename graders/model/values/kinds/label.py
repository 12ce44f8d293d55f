"""The single values that pandas adds to Python's: missing ones, periods and intervals."""

import importlib
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Difference, Kind, Steps, Tolerance, is_from
from graders.model.values.showing import Printer

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_TAG = 12
_MISSING = {"NAType": "NA", "NaTType": "NaT"}  # By the names of their classes.
_ARGUMENT_COUNTS = {"NA": 0, "NaT": 0, "Period": 2, "Interval": 3}


class Label(Struct, frozen=True):
    """A name in pandas, and what to call it with if it is a class."""

    name: str
    arguments: tuple[Any, ...] = ()

    def __str__(self) -> str:
        if self.name == "Interval":
            left, right, closed = self.arguments
            opening = "[" if closed in ("left", "both") else "("
            closing = "]" if closed in ("right", "both") else ")"
            return f"{opening}{left}, {right}{closing}"
        return str(self.arguments[0]) if self.arguments else self.name


NOT_A_TIME = Label("NaT")


def is_missing(value: Any) -> bool:
    """Whether pandas takes a plain value for a missing one: None, NaN, NA or NaT."""
    if type(value) is float:
        return value != value
    return value is None or (type(value) is Label and not value.arguments)


class LabelKind(Kind):
    types = (Label,)
    tags = (_TAG,)

    def takes(self, cls: type) -> bool:
        is_pandas_missing = cls.__name__ in _MISSING and cls.__module__.startswith("pandas")
        return cls is Label or is_pandas_missing or is_from(cls, "pandas", "Period", "Interval")

    def keeps(self, value: Any) -> bool:
        return True

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        label = _as_label(value)
        return Ext(_TAG, pack((label.name, encoder.each(label.arguments))))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        name, arguments = decoder(data, tuple[str, tuple[Any, ...]])
        if _ARGUMENT_COUNTS.get(name) != len(arguments):
            raise ValueError("not one of pandas' values")
        if not decoder.live:
            return Label(name, arguments)
        found = getattr(importlib.import_module("pandas"), name)
        return found(*arguments) if arguments else found

    def compare(self, got: Any, want: Label, tolerance: Tolerance, comparison: Comparison) -> Steps:
        if is_missing(want) and is_missing(got) and got is not None:
            return
        if type(got) is not Label or got.name != want.name:
            yield Difference("type", got, want)
        elif not comparison.is_equal(got.arguments, want.arguments, (0.0,)):
            yield Difference("value", got, want)

    def show(self, value: Label, printer: Printer) -> str:
        call = f"({printer.listed(value.arguments)})" if value.arguments else ""
        return f"pd.{value.name}{call}"

    def write(self, value: Label, writer: "Writer") -> str:
        call = f"({writer.listed(value.arguments)})" if value.arguments else ""
        return f"{writer.module('pandas')}.{value.name}{call}"

    def describe(self, value: Label) -> str:
        return "a missing value" if is_missing(value) else f"a pandas `{value.name}`"


def _as_label(value: Any) -> Label:
    if type(value) is Label:
        return value
    if is_from(type(value), "pandas", "Period"):
        return Label("Period", (str(value), value.freqstr))
    if is_from(type(value), "pandas", "Interval"):
        return Label("Interval", (value.left, value.right, value.closed))
    return Label(_MISSING[type(value).__name__])
