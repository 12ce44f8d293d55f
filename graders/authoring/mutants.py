"""Small faults planted in a reference solution, one at a time."""

import ast
import copy
import difflib
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

MAX_MUTANTS = 200
# fmt: off
_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Div], ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div], ast.Mod: [ast.FloorDiv], ast.Pow: [ast.Mult], ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr], ast.BitOr: [ast.BitAnd], ast.And: [ast.Or], ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt, ast.GtE], ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE], ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq], ast.In: [ast.NotIn],
    ast.NotIn: [ast.In], ast.Is: [ast.IsNot], ast.IsNot: [ast.Is],
}
_PAIRS = [
    ("sum", "mean"), ("min", "max"), ("argmin", "argmax"), ("any", "all"), ("ones", "zeros"),
    ("std", "var"), ("lower", "upper"), ("floor", "ceil"), ("find", "rfind"), ("pinv", "inv"),
]
# fmt: on
_CALLS = {name: other for pair in _PAIRS for name, other in (pair, pair[::-1])}


class Mutant(Struct):
    source: str
    line: int
    diff: str


def mutants(tree: ast.Module) -> list[Mutant]:
    """Up to MAX_MUTANTS, spread over the file."""
    original = ast.unparse(tree)
    found = {original: Mutant(original, 0, "")}
    for parent, field, index, node in list(_places(tree)):
        for replacement in _variants(node):
            _put(parent, field, index, replacement)
            source = ast.unparse(tree)
            _put(parent, field, index, node)
            found.setdefault(source, Mutant(source, node.lineno, _diff(original, source)))
    changed = list(found.values())[1:]
    return changed[:: len(changed) // MAX_MUTANTS + 1]


def _places(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, Any]]:
    """Each statement and expression that can affect a result, with where it hangs."""
    for field, value in ast.iter_fields(parent):
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if field in ("annotation", "returns", "exc", "msg") or _is_inert(node):
                continue
            if isinstance(node, ast.stmt | ast.expr):
                yield parent, field, index, node
            yield from _places(node)


def _is_inert(node: object) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return not isinstance(node, ast.AST)


def _put(parent: ast.AST, field: str, index: int | None, node: ast.AST) -> None:
    if index is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[index] = node


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(op), []))
        case ast.Compare(ops=ops):
            for at, comparison in enumerate(ops):
                for other in _OPERATORS[type(comparison)]:
                    yield _with(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(number) | float(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1 if number else 2))
        case ast.Constant(str(text)):
            yield ast.Constant(f"{text}x")
        case ast.Call():
            yield from _call_variants(node)
    if isinstance(
        node, ast.Assign | ast.AugAssign | ast.Expr | ast.If | ast.Break | ast.Continue | ast.Raise
    ):
        yield ast.Pass()


def _call_variants(call: ast.Call) -> Iterator[ast.AST]:
    function = call.func
    if isinstance(function, ast.Name) and function.id in _CALLS:
        yield _with(call, func=_with(function, id=_CALLS[function.id]))
    if isinstance(function, ast.Attribute) and function.attr in _CALLS:
        yield _with(call, func=_with(function, attr=_CALLS[function.attr]))
    if len(call.args) == 1 and not isinstance(call.args[0], ast.Starred):
        yield call.args[0]
    elif not call.args and isinstance(function, ast.Attribute):
        yield function.value
    if len(call.args) == 2:
        yield _with(call, args=call.args[::-1])
    for keyword in call.keywords:
        yield _with(call, keywords=[each for each in call.keywords if each is not keyword])


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _diff(before: str, after: str) -> str:
    lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm=""))
    return "\n".join(f"{line[0]} {line[1:].strip()}" for line in lines[2:] if line[0] in "+-")
