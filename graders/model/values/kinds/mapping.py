"""Dicts and their like. Keys are paired off by value, and their order is free."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Difference, Kind, Pair, Steps, Tolerance, for_each_part
from graders.model.values.kinds.sequence import explain_leftover
from graders.model.values.kinds.set import hashable
from graders.model.values.showing import Printer

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_DICT, _COUNTER, _ORDERED, _DEFAULT = 4, 19, 20, 21
_TAGS: dict[type, int] = {
    dict: _DICT,
    Counter: _COUNTER,
    OrderedDict: _ORDERED,
    defaultdict: _DEFAULT,
}
_CLASSES = {tag: cls for cls, tag in _TAGS.items()}
_FACTORIES = {cls.__name__: cls for cls in (int, float, str, list, set, dict)}


class MappingKind(Kind):
    types = tuple(_TAGS)
    tags = tuple(_CLASSES)

    def takes(self, cls: type) -> bool:
        return issubclass(cls, Mapping)

    def keeps(self, value: Any) -> bool:
        factory = getattr(value, "default_factory", None)
        return type(value) in _TAGS and (factory is None or factory in _FACTORIES.values())

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        pairs = list(zip(encoder.each(value.keys()), encoder.each(value.values()), strict=True))
        if type(value) is defaultdict:
            return Ext(_DEFAULT, pack((getattr(value.default_factory, "__name__", ""), pairs)))
        return Ext(_TAGS.get(type(value), _DICT), pack(pairs))

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _DEFAULT:
            factory, pairs = decoder(data, tuple[str, list[tuple[Any, Any]]])
            return defaultdict(_FACTORIES.get(factory), _as_dict(pairs))
        return _CLASSES[tag](_as_dict(decoder(data, list[tuple[Any, Any]])))

    def parts(self, value: dict[Any, Any]) -> Sequence[Any]:
        return list(value.values())

    def compare(self, got: Any, want: Any, tolerance: Tolerance, comparison: Comparison) -> Steps:
        if not isinstance(got, dict):
            yield Difference("type", got, want)
            return
        # Keys that are not plainly equal may be floats, or the same date in another type.
        got_rest = [key for key in got if key not in want]
        want_rest = [key for key in want if key not in got]
        matching = comparison.match(got_rest, want_rest, (0.0,))
        if difference := matching.difference(got, want, got_rest, want_rest):
            yield difference
            return
        own_keys = {want_rest[theirs]: got_rest[ours] for theirs, ours in matching.partners.items()}
        for (key, item), allowed in zip(want.items(), for_each_part(tolerance), strict=False):
            yield Pair(key, got[own_keys.get(key, key)], item, allowed)

    def show(self, value: dict[Any, Any], printer: Printer) -> str:
        pairs = printer.listed(value.items(), lambda pair: ": ".join(map(printer, pair)))
        return f"{{{pairs}}}"

    def write(self, value: dict[Any, Any], writer: "Writer") -> str:
        pairs = ", ".join(f"{writer(key)}: {writer(item)}" for key, item in value.items())
        if type(value) is dict:
            return f"{{{pairs}}}"
        cls = writer.member("collections", type(value).__name__)
        if isinstance(value, defaultdict):
            return f"{cls}({getattr(value.default_factory, '__name__', None)}, {{{pairs}}})"
        return f"{cls}({{{pairs}}})"

    def describe(self, value: Any) -> str:
        return "a dict"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        return explain_leftover(difference, place, reveal, "key")


def _as_dict(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    return {hashable(key): item for key, item in pairs}
