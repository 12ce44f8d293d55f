"""Turns values into size-capped MessagePack and back: the format of banks and of the pipes."""

from collections.abc import Iterable
from typing import Any

from msgspec import Raw

from graders.model.values.codec import DEFAULT_LIMIT, Decoder, Encoder, NotWhole, TooLarge, pack
from graders.model.values.kinds import opaque
from graders.model.values.kinds.sequence import tuple_to_wire


def to_wire(value: Any, limit: int = DEFAULT_LIMIT, **options: Any) -> Any:
    """A snapshot of `value` that packs into about `limit` bytes. `options` are the Encoder's."""
    if "whole" not in options:  # Most results are one or two floats, so they come first.
        if isinstance(value, float):
            return float(value)
        if type(value) is tuple and len(value) == 2:
            first, second = value
            if isinstance(first, float) and isinstance(second, float):
                return tuple_to_wire([float(first), float(second)])
    encoder = Encoder(limit, **options)
    try:
        return _encode_all(value, encoder)
    except TooLarge as error:
        if encoder.whole:
            raise NotWhole(f"a value that {error}") from None
        return Encoder()(opaque.too_large(value, error))


def _encode_all(value: Any, encoder: Encoder) -> Any:
    wire = encoder(value)
    return encoder.graph.finish(wire, encoder) if encoder.graph else wire


def encode(value: Any, **options: Any) -> bytes:
    return pack(to_wire(value, **options))


def size_of(value: Any) -> int:
    """What a plain value counts as against a limit."""
    encoder = Encoder()
    _encode_all(value, encoder)
    return DEFAULT_LIMIT - encoder.room


def join(encoded: Iterable[bytes | Raw]) -> Raw:
    """Encoded values as one encoded list."""
    return Raw(pack([Raw(item) for item in encoded]))


def from_wire(wire: Any) -> Any:
    """The plain value that `to_wire` gave this snapshot of."""
    return wire if type(wire) is float else decode(pack(wire))


def plain_copy(value: Any) -> Any:
    """`value` as the judge would receive it."""
    return from_wire(to_wire(value))


decoder = Decoder().of
decode = decoder().decode
