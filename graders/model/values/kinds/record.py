"""Objects of a course's or a student's own classes, which are compared by their fields.

Objects may be chained thousands deep, be shared, and lead back to themselves. So a value with any
object in it travels as a graph: a flat list of its objects, which refer to each other by number.
"""

import importlib
import operator
import os
import sys
from abc import ABC
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, Flag
from functools import lru_cache, reduce
from types import MemberDescriptorType, SimpleNamespace
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Raw, Struct
from msgspec.msgpack import Ext

from graders.model.values.codec import Decoder, Encoder, pack
from graders.model.values.comparing import Comparison
from graders.model.values.kind import Difference, Kind, Pair, Steps, Tolerance, kind_of
from graders.model.values.showing import Attribute, Printer

if TYPE_CHECKING:
    from graders.model.values.writing import Writer

_GRAPH, _LINK = 23, 24
_MAX_SHOWN = 12
_BASES_WITHOUT_STATE = (object, ABC, Generic, Enum, Flag, SimpleNamespace)


class Record(Struct, eq=False):
    """An object as its class's name and its fields."""

    name: str
    module: str
    fields: dict[str, Any]
    is_member: bool = False  # Of an enum. Its only field is then its `name`.


class _Node(Struct, array_like=True):
    """A record on the wire, whose fields are still to be read."""

    name: str
    module: str
    fields: dict[str, Raw]
    is_member: bool = False


class _Graph:
    """The objects that an encoder has met."""

    def __init__(self) -> None:
        self.objects: list[Any] = []
        self.numbers: dict[int, int] = {}

    def link_to(self, value: Any) -> Ext:
        if id(value) not in self.numbers:
            self.numbers[id(value)] = len(self.objects)
            self.objects.append(value)
        return Ext(_LINK, pack(self.numbers[id(value)]))

    def finish(self, root: Any, encoder: Encoder) -> Ext:
        """The whole value. Encoding one object's fields may add more objects to the list."""
        nodes = []
        for value in self.objects:
            record = as_record(value)
            encoder.spend(len(record.name) + sum(map(len, record.fields)))
            fields = dict(zip(record.fields, encoder.each(record.fields.values()), strict=True))
            nodes.append((record.name, record.module, fields, record.is_member))
        return Ext(_GRAPH, pack((nodes, root)))


class RecordKind(Kind):
    """The class's name and each expected field must match. Further fields are free."""

    types = (Record,)
    tags = (_GRAPH, _LINK)
    may_cycle = True

    def takes(self, cls: type) -> bool:
        """A library's object may keep its state where no field shows it, so it is no record."""
        own = [base for base in cls.__mro__ if base not in _BASES_WITHOUT_STATE]
        is_record = cls in (Record, SimpleNamespace)
        return is_record or (bool(own) and not any(map(_is_a_librarys, own)))

    def keeps(self, value: Any) -> bool:
        return True

    def to_wire(self, value: Any, encoder: Encoder) -> Any:
        encoder.graph = encoder.graph or _Graph()
        return encoder.graph.link_to(value)

    def from_wire(self, tag: int, data: memoryview, decoder: Decoder) -> Any:
        if tag == _GRAPH:
            return _read_graph(data, decoder)
        number = decoder(data, int)
        if not 0 <= number < len(decoder.objects):
            raise ValueError("a link to no object")
        return decoder.objects[number]

    def parts(self, value: Record) -> Sequence[Any]:
        return [value.fields[name] for name in sorted(value.fields)]

    def compare(
        self, got: Any, want: Record, tolerance: Tolerance, comparison: Comparison
    ) -> Steps:
        if type(got) is not Record or got.name != want.name:
            yield Difference("type", got, want)
            return
        # Sharing an object is free, but a link back must go back equally far in both values.
        if comparison.way_in_got.get(id(got)) != comparison.way_in_want.get(id(want)):
            yield Difference("cycle", got, want, id(want) in comparison.way_in_want)
            return
        if (id(got), id(want)) in comparison.met:
            return
        if want.is_member and got.fields.get("name") != want.fields["name"]:
            yield Difference("value", got, want)
            return
        comparison.met.add((id(got), id(want)))
        depth = len(comparison.way_in_want)
        comparison.way_in_got[id(got)] = comparison.way_in_want[id(want)] = depth
        # Single values first: they tell two nodes apart without a walk through their graph.
        for name, field in sorted(want.fields.items(), key=lambda pair: _has_parts(pair[1])):
            if name in got.fields:
                yield Pair(Attribute(name), got.fields[name], field, tolerance)
            else:
                yield Difference("lacks", got, want, name)
        del comparison.way_in_got[id(got)], comparison.way_in_want[id(want)]

    def show(self, value: Record, printer: Printer) -> str:
        if value.is_member:
            members = _member_names(str(value.fields.get("name", "")))
            return " | ".join(f"{value.name}.{each}" for each in members) or f"{value.name}(0)"
        if id(value) in printer.objects or len(printer.objects) >= _MAX_SHOWN:
            return f"{value.name}(...)"
        printer.objects.add(id(value))
        fields = printer.listed(value.fields.items(), lambda pair: f"{pair[0]}={printer(pair[1])}")
        return f"{value.name}({fields})"

    def write(self, value: Record, writer: "Writer") -> str:
        from graders.model.values import writing_objects  # Right answers need not wait for it.

        if not value.is_member:
            return writing_objects.variable_for(value, writer)
        cls, members = (
            writing_objects.class_name(value, writer),
            _member_names(value.fields["name"]),
        )
        each = (f"{cls}({name})" if name.isdigit() else f"{cls}.{name}" for name in members or "0")
        return " | ".join(each)

    def describe(self, value: Record) -> str:
        return f"a `{value.name}`"

    def explain(self, difference: Difference, place: str, reveal: bool) -> str | None:
        if difference.aspect == "cycle":
            should_link_back = difference.detail
            if should_link_back:
                return f"{place} does not lead back to the earlier object that it should."
            return f"{place} leads back to an earlier object, where another one should follow."
        is_lacking = difference.aspect == "lacks"
        return f"{place} has no field `{difference.detail}`." if is_lacking else None


def _has_parts(value: Any) -> bool:
    return kind_of(value).unsorted_parts(value) is not None


def is_library(module: str) -> bool:
    """Whether a module that has been imported is part of Python or of an installed package."""
    if module not in sys.modules:
        return False
    file = getattr(sys.modules[module], "__file__", None)
    if file is None:
        return module != "__main__"
    is_installed = any(f"{os.sep}{kind}-packages{os.sep}" in file for kind in ("site", "dist"))
    is_standard = module.partition(".")[0] in sys.stdlib_module_names
    is_in_python = file.startswith((sys.base_prefix, sys.base_exec_prefix))
    # The built-in course lies among the packages, but is loaded under a name with a colon.
    return (is_installed and ":" not in module) or (is_standard and is_in_python)


def _is_a_librarys(cls: type) -> bool:
    is_heap_type = bool(cls.__flags__ & 1 << 9)
    if not is_heap_type or cls.__module__.startswith("graders."):
        return True
    # A student's file may be named like a library's module, as `queue.py` is.
    exported = getattr(sys.modules.get(cls.__module__), cls.__qualname__, None)
    return is_library(cls.__module__) and (exported is cls or "." in cls.__module__)


def as_record(value: Any) -> Record:
    """The fields of an object, which are left as they are."""
    if type(value) is Record:
        return value
    cls = type(value)
    if isinstance(value, Enum):
        return Record(cls.__name__, cls.__module__, {"name": value.name or ""}, is_member=True)
    slots = {
        name: getattr(value, name)
        for base in cls.__mro__
        for name, member in vars(base).items()
        if type(member) is MemberDescriptorType and name != "__dict__" and hasattr(value, name)
    }
    fields = slots | getattr(value, "__dict__", {})
    return Record(cls.__name__, cls.__module__, {str(name): fields[name] for name in fields})


def _read_graph(data: memoryview, outer: Decoder) -> Any:
    """Makes every object empty first, so that links can be followed while fields are read."""
    nodes, root = outer(data, tuple[list[_Node], Raw])
    decoder = Decoder(outer.live, outer.trusted, outer.names, outer.exact)
    waiting = []
    for node in nodes:
        name, module, fields = node.name, node.module, node.fields
        cls = _class_named(name, module, decoder.names) if decoder.live else None
        if cls and (node.is_member or issubclass(cls, Enum)):
            decoder.objects.append(_member(cls, decoder(fields.get("name", b""), str)))
            continue
        value = object.__new__(cls) if cls and cls is not SimpleNamespace else None
        if value is None and cls:
            value = SimpleNamespace()
        elif value is None:
            value = Record(name, module, dict.fromkeys(fields), node.is_member)
        decoder.objects.append(value)
        waiting += [(value, *field) for field in reversed(fields.items())]
    # An object in a set is hashed by its fields. It was met after the set, so it is filled first,
    # and a field that still comes too early gets a second turn.
    early = []
    for value, field, content in reversed(waiting):
        try:
            _set_field(value, field, decoder(content))
        except AttributeError:
            early.append((value, field, content))
    for value, field, content in early:
        _set_field(value, field, decoder(content))
    return decoder(root)


def _member_names(name: str) -> list[str]:
    """A flag may be several members at once, as "READ|WRITE" is, or none."""
    return name.split("|") if name else []


def _member(cls: Any, name: str) -> Any:
    if issubclass(cls, Flag):
        parts = (cls(int(each)) if each.isdigit() else cls[each] for each in _member_names(name))
        return reduce(operator.or_, parts, cls(0))
    return cls[name] if issubclass(cls, Enum) else _stand_in_member(cls.__name__, name)


@lru_cache(maxsize=256)
def _stand_in_member(enum: str, name: str) -> Any:
    """The same object each time, so that `result == colour` works in `holds`."""
    member = _stand_in(enum)()
    member.name = name
    return member


def _set_field(value: Any, field: str, content: Any) -> None:
    if type(value) is Record:
        value.fields[field] = content
    elif type(value) is SimpleNamespace:
        setattr(value, field, content)
    else:
        object.__setattr__(value, field, content)  # Also where the class is frozen.


def _class_named(name: str, module: str, names: Mapping[str, Any] | None) -> Any:
    """The class that the receiving code knows by this name, or else one that only holds fields."""
    if names is not None:
        if isinstance(names.get(name), type):
            return names[name]
        with suppress(ImportError, AttributeError):
            return getattr(importlib.import_module(module), name)
    return _stand_in(name)


@lru_cache(maxsize=256)
def _stand_in(name: str) -> type:
    return type(name, (), {"__module__": "stand-in"})
