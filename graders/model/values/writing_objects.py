"""Writes the statements that make objects of a course's or a student's own classes.

Objects may be shared, form cycles and be chained thousands deep, which no single expression can
say. So each gets a variable, the innermost first, and a link back is set afterwards.
"""

from collections.abc import Iterator
from typing import Any

from graders.model.values.kind import kind_of
from graders.model.values.kinds.record import Record
from graders.model.values.walking import find
from graders.model.values.writing import Writer


def variable_for(root: Record, writer: Writer) -> str:
    """Adds the statements that make an object and all that it leads to, and gives its name."""
    if root in writer.variables:
        return writer.variables[root]
    links_back = []
    for record in reversed(dict.fromkeys(find(root, Record))):
        if record.is_member or record in writer.variables:
            continue
        waiting = [
            field
            for field, value in record.fields.items()
            if any(each not in writer.variables for each in _nearest_objects(value))
        ]
        _make(record, record.fields | dict.fromkeys(waiting), writer)
        links_back += [(record, field) for field in waiting]
    for record, field in links_back:
        _set_field(record, field, writer(record.fields[field]), writer)
    return writer.variables[root]


def class_name(record: Record, writer: Writer) -> str:
    """The class that a worker would use: the file's own, a given file's, or else an empty one."""
    surroundings = writer.surroundings
    if record.name in surroundings.defined:
        return record.name
    if record.module in surroundings.given_modules:
        return writer.member(record.module, record.name)
    if record.name not in writer.variables:
        name = writer.variables[record.name] = writer.new_name(record.name)
        writer.statements.append(f"class {name}: pass")
    return writer.variables[record.name]


def _make(record: Record, fields: dict[str, Any], writer: Writer) -> None:
    written = {field: writer(value) for field, value in fields.items()}
    cls = class_name(record, writer)
    name = writer.new_name(f"{record.name.lower()}_{len(writer.variables) + 1}")
    writer.variables[record] = name
    if writer.surroundings.constructors.get(record.name) == fields.keys():
        arguments = ", ".join(f"{field}={value}" for field, value in written.items())
        writer.statements.append(f"{name} = {cls}({arguments})")
        return
    writer.statements.append(f"{name} = object.__new__({cls})")  # A worker runs no `__init__`.
    for field, value in written.items():
        _set_field(record, field, value, writer)


def _set_field(record: Record, field: str, value: str, writer: Writer) -> None:
    """Unlike an assignment, this also works where the class is frozen."""
    writer.statements.append(f"object.__setattr__({writer.variables[record]}, {field!r}, {value})")


def _nearest_objects(value: Any) -> Iterator[Record]:
    """The objects in a value, without those that they lead to. Enums need no variable."""
    if type(value) is Record:
        yield from [] if value.is_member else [value]
    else:
        for part in kind_of(value).unsorted_parts(value) or ():
            yield from _nearest_objects(part)
