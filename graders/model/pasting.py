"""A check's call on one case, as Python that runs as it stands below a student's code."""

import ast
from collections.abc import Mapping
from typing import Any

from graders.model.bank import Check
from graders.model.call import Call, plain_name
from graders.model.syntax import free_names, names_in
from graders.model.values import Decoder
from graders.model.values.writing import Surroundings, Writer

_AT_HAND = {"np": "numpy", "pd": "pandas"}  # A call may use these without importing them.
_decode_exactly = Decoder(exact=True)


def exact_inputs(check: Check, case: int) -> dict[str, Any]:
    """The inputs of a case, with every type that the answer was given."""
    return dict(zip(check.call.inputs, _decode_exactly(check.each_packed[case]), strict=True))


def write_call(call: Call, inputs: Mapping[str, Any], surroundings: Surroundings) -> str:
    """The imports and statements that make the call. The last is an expression for its result.

    The inputs keep their names where they can, as hints refer to them.
    """
    modules = [name for name in free_names(call.code) if name in _AT_HAND and name not in inputs]
    writer = Writer(surroundings, reserved=set(names_in(call.code)) - set(modules))
    written = {name: writer(value) for name, value in inputs.items()}
    function = None if call.changes else plain_name(call)
    if function and surroundings.keywords.get(function, ())[: len(written)] == call.inputs:
        lines = [f"{function}({', '.join(f'{name}={code}' for name, code in written.items())})"]
    else:
        # In a worker the call's variables are local. Here they are at the top level, where one
        # could stand in for a name that the student's function lacks, or replace one that it uses.
        variables = {*inputs, *_assigned(call.code)}
        clashing = [name for name in sorted(variables) if name in surroundings.read]
        names = {name: writer.new_name(name) for name in clashing}
        names |= {name: writer.module(_AT_HAND[name]) for name in modules}
        lines = [f"{names.get(name, name)} = {code}" for name, code in written.items()]
        lines.append(_renamed(call.code, names))
    return "\n".join([*writer.imports, *writer.statements, *lines])


def write_example(call: Call, inputs: Mapping[str, Any], surroundings: Surroundings) -> str:
    """As `write_call`, for an answer that is yet to be written, and may rename its parameters."""
    function = None if call.changes else plain_name(call)
    if not function:
        return write_call(call, inputs, surroundings)
    writer = Writer(surroundings, reserved=[function])
    arguments = writer.listed(inputs.values())
    return "\n".join([*writer.imports, *writer.statements, f"{function}({arguments})"])


def _variables(code: str) -> list[ast.Name]:
    return [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)]


def _assigned(code: str) -> set[str]:
    stored = {node.id for node in _variables(code) if isinstance(node.ctx, ast.Store)}
    return stored & set(names_in(code))


def _renamed(code: str, names: Mapping[str, str]) -> str:
    """`code` with other names for some variables, and otherwise as its author laid it out."""
    lines = code.encode().splitlines()  # Python counts columns in bytes.
    for node in sorted(_variables(code), key=lambda node: -node.col_offset):
        if names.get(node.id, node.id) != node.id:
            line = lines[node.lineno - 1]
            before, after = line[: node.col_offset], line[node.end_col_offset :]
            lines[node.lineno - 1] = before + names[node.id].encode() + after
    return b"\n".join(lines).decode().rstrip()
