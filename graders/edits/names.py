"""Edits of which variable is read or set, and of what it starts from."""

import ast
import builtins
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from graders.edits import faults
from graders.edits.code import Code, Node, is_inert
from graders.edits.edit import Edit
from graders.edits.variables import COLLECTIONS, INT, NUMERIC, UNKNOWN, may_be
from graders.errors import closest
from graders.model.syntax import parameters, parse_signature

_IMPORTS = {
    "np": "import numpy as np", "pd": "import pandas as pd",
    **{name: f"import {name}" for name in ("numpy", "math", "re", "itertools", "collections")},
    **{name: f"from math import {name}" for name in ("sqrt", "pi", "floor", "ceil")},
    **{name: f"from collections import {name}" for name in ("Counter", "OrderedDict", "deque")},
}  # fmt: skip
_TYPES = ("list", "tuple", "set", "dict", "str", "sum", "min", "max")
_STARTS = ("0", "[]", "1", "()", '""', "{}", "False", "True", "None")


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.Name(name) if name in code.variables.around(node):
            yield from _other_variables(node, code)
            yield from _starting_values(node, code)
            yield from _hidden_built_in(node, code)
        case ast.Name(name, ast.Load()) if not _is_defined(node, code):
            yield from _unknown_name(node, code)
        case ast.Name(name, ast.Load()) if name in code.variables.top_level:
            yield from _outside_variable(node, code)
        case ast.Name(name, ast.Load()) if name in code.context.outside:
            yield from _outside_variable(node, code)
        case ast.Name(name, ast.Load()) if name in _TYPES:
            yield from _type_for_variable(node, code)
        case ast.For(target):
            yield from _hidden_parameters(node, target, code)
        case ast.Attribute(ast.Name("self")):
            yield from _other_attributes(node, code)
        case ast.Assign() | ast.AugAssign():
            yield from _assignments(node, code)
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            splices = code.replace_between(left, right, "=")
            yield code.edit(faults.COMPARES_NOT_SETS, node, splices, left)
        case ast.Expr(value):
            yield from _discarded(value, code)
        case ast.FunctionDef():
            yield from _parameters(node, code)
            yield from _restarts(node, code)
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Return) and node.value:
        yield from _exchanged(node.value, code)


def _is_defined(node: ast.Name, code: Code) -> bool:
    return node.id in code.variables.everywhere | code.context.outside or hasattr(builtins, node.id)


def _stand_ins(node: ast.Name, code: Code) -> dict[str, float]:
    """What could be meant where `node` stands, each with its extra cost."""
    variables, own = code.variables, code.variables.sorts(node)
    in_loop = any(isinstance(each, ast.For | ast.While) for each in code.ancestors(node))
    found = {
        name: 0.0 if may_be(own, variables.of_name(name)) else 1.5
        for name, line in variables.around(node).items()
        if name not in (node.id, "self") and (line <= node.lineno or in_loop)
    }
    if isinstance(node.ctx, ast.Load) and may_be(own, INT):
        found |= {f"len({name})": 1.0 for name in variables.parameters(node, COLLECTIONS)}
    return found


def _other_variables(node: ast.Name, code: Code) -> Iterator[Edit]:
    parent = code.parents[node]
    if node.id == "self" or (
        isinstance(parent, ast.For | ast.comprehension) and parent.target is node
    ):
        return
    is_set = isinstance(node.ctx, ast.Store) and not isinstance(parent, ast.AugAssign)
    for text, extra in _stand_ins(node, code).items():
        fault = faults.WRONG_TARGET if is_set else faults.WRONG_NAME
        yield code.edit(fault, node, code.replace(node, text), extra=extra)


def _exchanged(value: ast.expr, code: Code) -> Iterator[Edit]:
    """Two variables that are each used once, and in the other's place."""
    names = [each for each in ast.walk(value) if isinstance(each, ast.Name)]
    counts = Counter(name.id for name in names)
    single = [
        each for each in names if counts[each.id] == 1 and each.id in code.variables.around(value)
    ]
    for first, second in combinations(single[:5], 2):
        if may_be(code.variables.sorts(first), code.variables.sorts(second)):
            yield code.edit(
                faults.SWAPPED, value, code.swap(first, second), first, second, extra=0.5
            )


def _restarts(method: ast.FunctionDef, code: Code) -> Iterator[Edit]:
    """Sets to 0 at the start of a method what it changes, in case only `__init__` does that."""
    if not isinstance(owner := code.parents[method], ast.ClassDef) or method.name == "__init__":
        return
    stored = (each for each in ast.walk(method) if isinstance(each, ast.Attribute))
    changed = sorted({code.source(each) for each in stored if isinstance(each.ctx, ast.Store)})
    first = next((each for each in method.body if not is_inert(each)), None)
    if first and changed and any(getattr(each, "name", "") == "__init__" for each in owner.body):
        splices = code.insert_before(first, " = ".join([*changed, "0"]))
        yield code.edit(faults.NOT_RESTARTED, first, splices, changed[0])


def _unknown_name(node: ast.Name, code: Code) -> Iterator[Edit]:
    uses = code.uses(node)
    if node is not uses[0]:
        return
    lines = tuple(use.lineno for use in uses)
    if node.id in _IMPORTS:
        splices = code.insert_before(_outermost_statement(node, code), _IMPORTS[node.id])
        yield code.edit(faults.NOT_IMPORTED, node, splices).run_by(lines)
        return
    stand_ins = _stand_ins(node, code)
    if "self" in code.variables.around(node):
        stand_ins[f"self.{node.id}"] = 0.0
    known = [*stand_ins, *code.variables.everywhere, *code.context.outside, *dir(builtins)]
    if likeliest := closest(node.id, sorted(known), cutoff=0.7):
        stand_ins[likeliest] = -1.0
    for text, extra in stand_ins.items():
        splices = tuple(splice for use in uses for splice in code.replace(use, text))
        yield code.edit(faults.UNKNOWN_NAME, node, splices, extra=extra).run_by(lines).also_at(uses)
    yield from _starting_values(node, code)


def _type_for_variable(node: ast.Name, code: Code) -> Iterator[Edit]:
    """`list` where `lst` is meant."""
    if not code.is_called(node):
        for name in code.variables.around(node):
            yield code.edit(faults.BUILT_IN_NAME, node, code.replace(node, name))


def _hidden_built_in(call: ast.Name, code: Code) -> Iterator[Edit]:
    """Renames a variable such as `max`, in a function that also calls `max`."""
    if code.is_called(call) and hasattr(builtins, call.id):
        others = [use for use in code.uses(call) if not code.is_called(use)]
        splices = tuple(splice for use in others for splice in code.replace(use, f"_{use.id}"))
        yield code.edit(faults.HIDDEN_BUILT_IN, call, splices).also_at(others)


def _hidden_parameters(loop: ast.For, target: ast.expr, code: Code) -> Iterator[Edit]:
    """Gives the loop's variable a name of its own, there and in at most one other place."""
    taken = code.variables.parameters(loop, UNKNOWN)
    for node in ast.walk(target):
        if isinstance(node, ast.Name) and node.id in taken:
            renamed = code.replace(node, "_item")
            later = [use for use in code.uses(node) if use.lineno > loop.lineno]
            for splices in [(), *(code.replace(use, "_item") for use in later)]:
                yield code.edit(faults.HIDDEN_PARAMETER, node, renamed + splices)


def _starting_values(node: ast.Name, code: Code) -> Iterator[Edit]:
    """Sets a variable before the statement that first mentions it, unless that sets it."""
    is_set = isinstance(node.ctx, ast.Store) and isinstance(code.parents[node], ast.Assign)
    if node.id in code.variables.parameters(node, UNKNOWN) or node is not code.uses(node)[0]:
        return
    statement = _outermost_statement(node, code)
    if is_set and statement is code.parents[node]:
        return
    reads = [use for use in code.uses(node) if not isinstance(code.parents[use], ast.For)]
    is_partly_set = is_set or (isinstance(node.ctx, ast.Store) and node not in reads)
    sizes = [f"len({name})" for name in code.variables.parameters(node, COLLECTIONS)]
    for rank, start in enumerate([*_STARTS[:2], *sizes, *_STARTS[2:]]):
        splices = code.insert_before(statement, f"{node.id} = {start}")
        fault = faults.SET_ON_SOME_PATHS if is_partly_set else faults.NO_START
        edit = code.edit(fault, node, splices, extra=min(rank / 2, 2))
        yield edit.run_by(tuple(use.lineno for use in reads))


def _outermost_statement(node: ast.AST, code: Code) -> ast.stmt:
    """The statement around `node` that stands directly in its function."""
    around = [each for each in code.ancestors(node) if isinstance(each, ast.stmt)]
    return around[-2] if len(around) > 1 and isinstance(around[-1], ast.FunctionDef) else around[-1]


def _outside_variable(node: ast.Name, code: Code) -> Iterator[Edit]:
    """A function that reads demo data in place of its arguments."""
    uses = code.uses(node)
    if code.is_called(node) or node.id in _IMPORTS or node is not uses[0]:
        return
    lines = tuple(use.lineno for use in uses)
    for text, extra in _stand_ins(node, code).items():
        splices = tuple(splice for use in uses for splice in code.replace(use, text))
        yield (
            code.edit(faults.OUTSIDE_VALUE, node, splices, extra=extra).run_by(lines).also_at(uses)
        )
    for statement in code.tree.body:
        if isinstance(statement, ast.Assign) and code.source(statement.targets[0]) == node.id:
            splices = code.insert_before(_outermost_statement(node, code), code.source(statement))
            yield code.edit(faults.KEPT_STATE, node, splices).run_by(lines)


def _other_attributes(node: ast.Attribute, code: Code) -> Iterator[Edit]:
    stored = (each for each in code.nodes if isinstance(each, ast.Attribute))
    for name in sorted({each.attr for each in stored if isinstance(each.ctx, ast.Store)}):
        if name != node.attr:
            yield code.edit(faults.WRONG_NAME, node, code.rename(node, name), extra=0.5)


def _assignments(node: ast.Assign | ast.AugAssign, code: Code) -> Iterator[Edit]:
    target = node.targets[-1] if isinstance(node, ast.Assign) else node.target
    value, loops = node.value, code.loops_around(node)
    if isinstance(node, ast.AugAssign):
        is_read = code.source(target) in map(ast.unparse, ast.walk(value))
        fault = faults.COUNTED_TWICE if is_read else faults.ACCUMULATED
        splices = code.replace_between(target, value, "=")
        yield code.edit(fault, node, splices, target, code.gap(target, value).strip(" ()"))
    elif code.gap(target, value).endswith("=") and (sign := code.source(value)[0]) in "+-":
        at = code.start(value)
        yield code.edit(faults.BACKWARDS_OPERATOR, node, ((at - 1, at + 1, f"{sign}="),), sign)
    elif loops and not isinstance(target, ast.Tuple):
        for operator in ("+=", "-=", "*=") if code.variables.may_be(target, NUMERIC) else ("+=",):
            splices = code.replace_between(target, value, operator)
            yield code.edit(faults.OVERWRITTEN, node, splices, target, extra=operator != "+=")
    if isinstance(node, ast.Assign) and isinstance(value, ast.Constant | ast.UnaryOp):
        collections = code.variables.parameters(node, COLLECTIONS)
        starts = {f"{name}[0]": 0.5 for name in collections}
        starts |= {f"len({name})": 0.5 for name in collections} | {"0": 0.0, "1": 0.0, "[]": 1.0}
        starts |= {'float("inf")': 1.0, '-float("inf")': 1.0}
        for start, extra in starts.items():
            if start != code.source(value):
                splices = code.replace(value, start)
                yield code.edit(faults.WRONG_START, node, splices, target, extra=extra)


def _discarded(value: ast.expr, code: Code) -> Iterator[Edit]:
    """`text.upper()` or `sorted(items)` as a statement of its own."""
    match value:
        case (
            ast.Call(ast.Attribute(ast.Name(name)))
            | ast.Call(ast.Name(), [ast.Name(name), *_])
            | ast.BinOp(ast.Name(name))
            | ast.Subscript(ast.Name(name))
        ) if name in code.variables.around(value):
            yield code.edit(faults.DISCARDED, value, code.wrap(value, f"{name} = ", ""), name)


def _parameters(function: ast.FunctionDef, code: Code) -> Iterator[Edit]:
    own, defaults = function.args.args, function.args.defaults
    first = next((each for each in function.body if not is_inert(each)), function.body[0])
    for parameter, default in zip(own[::-1], defaults[::-1], strict=False):
        if isinstance(default, ast.List | ast.Dict | ast.Set):
            splices = code.insert_before(first, f"{parameter.arg} = {parameter.arg}.copy()")
            yield code.edit(faults.KEPT_STATE, function, splices, parameter.arg).run_by(())
    if not code.context.signature:
        return
    task, name = parse_signature(code.context.signature), function.name
    if name == "__init__":
        own, name = own[1:], getattr(code.parents[function], "name", "")
    if own and name == task.name and {each.arg for each in own} == set(parameters(task)):
        end = max([code.end(own[-1]), *map(code.end, defaults)])
        splices = ((code.start(own[0]), end, ast.unparse(task.args)),)
        yield code.edit(faults.PARAMETERS, function, splices).run_by(())
