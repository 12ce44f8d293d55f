"""Edits that put in a step which was left out."""

import ast
from collections.abc import Iterator
from itertools import permutations

from graders.edits import faults
from graders.edits.code import Code, Node
from graders.edits.edit import Edit
from graders.edits.variables import COLLECTIONS, INT, LIST

_SIMPLE = ast.Assign | ast.AugAssign | ast.Expr


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.If(ast.Compare(left, _, [right])) if code.loops_around(node):
            yield from _new_best(node, left, right, code)
        case ast.For() | ast.While():
            yield from _end_of_round(node, code)
            yield from _further_passes(node, code)
        case ast.Name(_, ast.Load()) if code.variables.sorts(node) == LIST:
            if isinstance(code.parents[node], ast.Return | ast.For | ast.Subscript):
                yield code.edit(faults.NOT_SORTED, node, code.wrap(node, "sorted(", ")"))
                splices = code.wrap(node, "sorted(", ", reverse=True)")
                yield code.edit(faults.NOT_SORTED, node, splices)


def _new_best(branch: ast.If, left: ast.expr, right: ast.expr, code: Code) -> Iterator[Edit]:
    """A test against the best so far, after which that is not brought up to date."""
    for best, new in permutations((left, right)):
        if isinstance(best, ast.Name) and isinstance(last := branch.body[-1], _SIMPLE):
            splices = code.insert_after(last, f"{best.id} = {code.source(new)}")
            yield code.edit(faults.NOT_UPDATED, last, splices, best)


def _end_of_round(loop: ast.For | ast.While, code: Code) -> Iterator[Edit]:
    """Keeps or uses up, at the end of each round, a value that the round has worked out."""
    variables, last = code.variables, loop.body[-1]
    stored = (each for each in ast.walk(loop) if isinstance(each, ast.Name))
    found = sorted({each.id for each in stored if isinstance(each.ctx, ast.Store)})
    lists = [name for name in variables.around(loop) if variables.of_name(name) == LIST]
    steps = [
        (f"{items}.{method}({value})", items)
        for items in lists
        for value in found
        for method in ("append", "remove")
        if value not in lists
    ]
    if isinstance(loop, ast.While):
        tested = {each.id for each in ast.walk(loop.test) if isinstance(each, ast.Name)}
        counters = [name for name in variables.named(loop, INT) if name in tested - set(found)]
        steps += [(f"{name} {sign}= 1", name) for name in counters for sign in "+-"]
    for step, name in steps:
        edit = code.edit(faults.NOT_UPDATED, last, code.insert_after(last, step), name, extra=1)
        edit.line = last.end_lineno or 0
        yield edit.run_by((loop.lineno,))


def _further_passes(loop: ast.For | ast.While, code: Code) -> Iterator[Edit]:
    """One pass of a bubble sort, say, where it takes one for each item."""
    if not code.loops_around(loop) and (indentation := code.indentation(loop)) is not None:
        for name in code.variables.parameters(loop, COLLECTIONS)[:1]:
            header = code.insert_before(loop, f"for _ in range(len({name})):")
            yield code.edit(
                faults.ONLY_ONCE, loop, header + code.indent([loop], f"{indentation}    ")
            )
