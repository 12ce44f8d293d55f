"""Text and bytes, and the constants None, True and False. All must match exactly."""

from os.path import commonprefix
from typing import Any

from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder
from graders.model.values.kind import Difference, Kind, is_from
from graders.model.values.showing import Printer

MAX_SHOWN = 200
_SURROGATES, _BYTEARRAY = 8, 9


class ConstantKind(Kind):
    types = (bool, type(None))

    def describe(self, value: bool | None) -> str:
        return "None" if value is None else "True or False"


class TextKind(Kind):
    types = (str, bytes, bytearray)
    tags = (_SURROGATES, _BYTEARRAY)

    def keeps(self, value: Any) -> bool:
        return type(value) in self.types or is_from(type(value), "numpy", "str_", "bytes_")

    def to_wire(self, value: str | bytes | bytearray, encoder: Encoder) -> Any:
        encoder.spend(len(value))
        if not isinstance(value, str):
            return Ext(_BYTEARRAY, bytes(value)) if type(value) is bytearray else bytes(value)
        try:
            return value if type(value) is str and value.isascii() else value.encode().decode()
        except UnicodeError:  # A lone surrogate, which MessagePack's UTF-8 cannot hold.
            return Ext(_SURROGATES, value.encode(errors="surrogatepass"))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _SURROGATES:
            return str(data, errors="surrogatepass")
        return bytearray(data) if decoder.live or decoder.exact else bytes(data)

    def show(self, value: str | bytes, printer: Printer) -> str:
        if len(value) > MAX_SHOWN:
            return f"{value[:MAX_SHOWN]!r} ... ({len(value)} characters)"
        return repr(value)

    def describe(self, value: str | bytes) -> str:
        return "text" if isinstance(value, str) else "bytes"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        got, want = difference.got, difference.want
        if not (reveal and isinstance(got, str) and isinstance(want, str)):
            return None
        at = len(commonprefix([got, want]))  # noqa: RUF071
        line, start = got.count("\n", 0, at) + 1, max(got.rfind("\n", 0, at) + 1, at - 20)
        where = f"in line {line}" if "\n" in got + want else f"at character {at + 1}"
        ours, theirs = (text[start : at + 20].partition("\n")[0] for text in (got, want))
        return f"{place} first differs {where}: `{ours!r}` instead of `{theirs!r}`."
