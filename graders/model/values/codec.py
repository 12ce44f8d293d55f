"""The encoder and decoder that each kind of value is handed, to deal with its parts.

Decoding runs no code unless the decoder is `trusted`, so it is safe on a submission's bytes.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import msgspec
from msgspec import Raw

from graders.model.values.kind import BY_TAG, kind_of

MAX_DEPTH = 50
DEFAULT_LIMIT = 1 << 28
ITEM_BYTES = 8  # What an item of a container counts as, against a limit.
# What decoding forged or damaged bytes can raise.
DECODE_ERRORS = (msgspec.MsgspecError, ValueError, TypeError, ArithmeticError, RecursionError)

_FEW = 20
_OWN_WIRE_FORMS = {float, str, bool, type(None)}

pack = msgspec.msgpack.Encoder().encode


class NotWhole(Exception):
    """A value cannot travel without losing something. The message says what the value is."""


class TooLarge(Exception):
    """A value is past a limit. The message ends the words "a list that"."""


class Encoder:
    """Takes one value to its wire form, and keeps count of its size and depth."""

    def __init__(
        self,
        limit: int = DEFAULT_LIMIT,
        *,
        whole: bool = False,
        runs_iterators: bool = True,
        adapt: Callable[[Any], Any] | None = None,
    ) -> None:
        """`whole` raises NotWhole in place of any loss. `adapt` is applied to each part first."""
        self.room, self.depth = limit, 0
        self.whole, self.runs_iterators, self.adapt = whole, runs_iterators, adapt
        # Set by the first object with fields, which makes the value a graph. See kinds/record.py.
        self.graph: Any = None

    def __call__(self, value: Any) -> Any:
        """The wire form of a part of the value."""
        if self.adapt:
            value = self.adapt(value)
        kind = kind_of(value)
        if self.whole and not kind.keeps(value):
            raise NotWhole(f"a `{type(value).__name__}`")
        if self.depth > MAX_DEPTH:
            raise TooLarge("contains itself or is nested too deeply")
        self.depth += 1
        wire = kind.to_wire(value, self)
        self.depth -= 1
        return wire

    def each(self, items: Collection[Any]) -> list[Any]:
        """The wire forms of several parts."""
        self.spend(ITEM_BYTES * len(items))
        if len(items) > _FEW and self._is_own_wire_form(items):
            return list(items)
        if self.whole:
            return [item if type(item) is float else self(item) for item in items]
        return [float(item) if isinstance(item, float) else self(item) for item in items]

    def _is_own_wire_form(self, items: Collection[Any]) -> bool:
        """A shortcut for such as a long column of text, which is checked in one piece."""
        if not set(map(type, items)) <= _OWN_WIRE_FORMS:
            return False
        return type(self("".join(item for item in items if type(item) is str))) is str

    def spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise TooLarge("is too large")


class Decoder:
    """Reads wire bytes as plain values, or as live ones if `live` is set.

    Functions are only rebuilt if the bytes are `trusted`, as a bank's are. `names` are those of
    the code that is to get the values, and make objects instances of its classes. With
    `exact`, a plain value keeps a type that the judge has no use for, such as `np.uint8`.
    """

    def __init__(
        self,
        live: bool = False,
        trusted: bool = False,
        names: Mapping[str, Any] | None = None,
        exact: bool = False,
    ) -> None:
        self.exact = exact
        self.live, self.trusted, self.names = live, trusted, names
        self.objects: list[Any] = []  # Those of the graph that is being read.
        self._by_layout: dict[Any, msgspec.msgpack.Decoder[Any]] = {}

    def of(self, layout: Any = Any) -> "msgspec.msgpack.Decoder[Any]":
        """A decoder that checks for the type `layout`, whose `Any` fields hold values."""
        if layout not in self._by_layout:
            self._by_layout[layout] = msgspec.msgpack.Decoder(layout, ext_hook=self._extension)
        return self._by_layout[layout]

    def __call__(self, data: bytes | memoryview | Raw, layout: Any = Any) -> Any:
        return self.of(layout).decode(data)

    def _extension(self, tag: int, data: memoryview) -> Any:
        if tag not in BY_TAG:
            raise ValueError(f"unknown kind of value {tag}")
        return BY_TAG[tag].from_wire(tag, data, self)
