"""Edits of which statements run, in what order and how often."""

import ast
import re
from collections.abc import Iterator

from graders.edits import faults
from graders.edits.code import Code, Loop, Node, is_inert
from graders.edits.edit import Edit
from graders.edits.variables import INT

_KEYWORDS = {ast.For: "for", ast.While: "while", ast.If: "if"}
_FARTHEST = 3  # Statements that a move may pass, or take with it.
_JUMPS = ast.Return | ast.Break | ast.Continue | ast.Raise
_SIMPLE = ast.Assign | ast.AugAssign | ast.Expr


def at(node: Node, code: Code) -> Iterator[Edit]:
    if not isinstance(node, ast.stmt) or isinstance(node, ast.FunctionDef | ast.ClassDef):
        return
    loops = code.loops_around(node)
    if not code.is_elif(node):
        yield from _deletions(node, code, loops)
        if not isinstance(code.parents[node], ast.Module):
            yield from _moves(node, code, loops)
    if loops:
        yield from _jumps(node, code)
        yield from _steps(node, code, loops[0])


def _deletions(node: ast.stmt, code: Code, loops: list[Loop]) -> Iterator[Edit]:
    if isinstance(node, ast.Return) and loops:
        fault = faults.RETURN_IN_LOOP if _is_last_resort(node, code) else faults.RARE_RETURN_IN_LOOP
        yield code.edit(fault, node, code.delete(node), extra=0.5)
    elif isinstance(node, ast.Break | ast.Continue):
        yield code.edit(faults.WRONG_JUMP, node, code.delete(node), extra=-0.5)
    elif isinstance(node, ast.If) and not node.orelse:
        yield code.edit(faults.NEEDLESS_BRANCH, node, code.delete(node), extra=-0.1)
    elif isinstance(node, _SIMPLE | _JUMPS):
        yield code.edit(faults.EXTRA_STATEMENT, node, code.delete(node))
    elif isinstance(node, ast.If | Loop):
        yield code.edit(faults.EXTRA_STATEMENT, node, code.delete(node), extra=2)


def _moves(node: ast.stmt, code: Code, loops: list[Loop]) -> Iterator[Edit]:
    block = [each for each in code.block_of(node) if not is_inert(each)]
    position, text = block.index(node), code.dedented(node)
    parent = code.parents[node]
    while isinstance(parent, ast.If) and code.is_elif(parent):
        parent = code.parents[parent]
    if isinstance(node, ast.Return):
        for loop in loops:
            splices = code.move_below(node, loop)
            if _is_last_resort(node, code):
                yield code.edit(faults.RETURN_IN_LOOP, node, splices).run_by((loop.lineno,))
            else:
                yield code.edit(faults.RARE_RETURN_IN_LOOP, node, splices)
    leaves_loop = isinstance(node, ast.Break | ast.Continue) and isinstance(parent, Loop)
    if node is block[-1] and isinstance(parent, Loop | ast.If) and not leaves_loop:
        splices = code.move_below(node, parent)
        edit = code.edit(faults.TOO_DEEP, node, splices, _KEYWORDS[type(parent)])
        yield edit.run_by((parent.lineno,))
    if isinstance(node, ast.If) and node is block[-1] and isinstance(parent, Loop):
        yield from _else_of_the_loop(node, code, parent)
    if position and isinstance(above := block[position - 1], Loop | ast.If):
        splices = code.move(node, code.insert_after(above.body[-1], text))
        edit = code.edit(faults.TOO_SHALLOW, node, splices, _KEYWORDS[type(above)])
        yield edit.run_by((above.lineno,))
    yield from _shifted_together(node, code, block)
    if position:
        yield from _at_once(block[position - 1], node, code)
    if not isinstance(node, _JUMPS):
        for distance, other in enumerate(block[position + 1 : position + 1 + _FARTHEST]):
            splices = code.move(node, code.insert_after(other, text))
            yield code.edit(faults.TOO_EARLY, node, splices, extra=distance / 2)
        for distance, other in enumerate(block[: max(position - 1, 0)][::-1][:_FARTHEST]):
            splices = code.move(node, code.insert_before(other, text))
            yield code.edit(faults.TOO_LATE, node, splices, extra=distance / 2)
    if isinstance(node, ast.Assign):
        target = node.targets[0]
        for loop in loops:
            splices = code.move(node, code.insert_before(loop, text))
            yield code.edit(faults.RESET_IN_LOOP, node, splices, target)
        for loop in (each for each in block[position:] if isinstance(each, Loop)):
            splices = code.move(node, code.insert_before(loop.body[0], text))
            yield code.edit(faults.NEVER_RESET, node, splices, target)


def _shifted_together(node: ast.stmt, code: Code, block: list[ast.stmt]) -> Iterator[Edit]:
    """Indents `node` and the next statement or two by one level more or less."""
    position, parent = block.index(node), code.parents[node]
    rest = block[position:]
    if position and 1 < len(rest) <= _FARTHEST and isinstance(parent, Loop | ast.If):
        splices = code.indent(rest, code.indentation(parent))
        edit = code.edit(faults.TOO_DEEP, node, splices, _KEYWORDS[type(parent)])
        yield edit.run_by((parent.lineno,))
    if position and len(rest) > 1 and isinstance(above := block[position - 1], Loop | ast.If):
        splices = code.indent(rest[:2], code.indentation(above.body[-1]))
        edit = code.edit(faults.TOO_SHALLOW, node, splices, _KEYWORDS[type(above)])
        yield edit.run_by((above.lineno,))


def _at_once(first: ast.stmt, second: ast.stmt, code: Code) -> Iterator[Edit]:
    """Two assignments as one, where the second should not see what the first has set."""
    ours, theirs = _as_assignment(first, code), _as_assignment(second, code)
    if ours and theirs and re.search(rf"(?<![\w.]){re.escape(ours[0])}(?!\w)", theirs[1]):
        text = f"{ours[0]}, {theirs[0]} = {ours[1]}, {theirs[1]}"
        splices = ((code.start(first), code.end(second), text),)
        yield code.edit(faults.ALREADY_CHANGED, second, splices, ours[0]).also_at([first])


def _as_assignment(node: ast.stmt, code: Code) -> tuple[str, str] | None:
    """The source of its target, and of the value that this gets."""
    match node:
        case ast.Assign([target], value):
            return code.source(target), code.source(value)
        case ast.AugAssign(target, operator, value):
            return code.source(target), ast.unparse(ast.BinOp(target, operator, value))
    return None


def _is_last_resort(node: ast.Return, code: Code) -> bool:
    """Whether it has no test of its own, as in an `else`, and so ends the first round."""
    parent = code.parents[node]
    return not isinstance(parent, ast.If) or node in parent.orelse


def _else_of_the_loop(node: ast.If, code: Code, loop: Loop) -> Iterator[Edit]:
    """An `else` that acts for each item that does not match, but is meant for when none does."""
    while len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
        node = node.orelse[0]
    if len(node.orelse) == 1 and isinstance(last := node.orelse[0], _SIMPLE):
        splices = code.insert_after(loop, f"else:\n    {code.dedented(last)}")
        yield code.edit(faults.ELSE_IN_LOOP, last, code.move(last, splices))


def _jumps(node: ast.stmt, code: Code) -> Iterator[Edit]:
    if isinstance(node, ast.Break | ast.Continue):
        other = "continue" if isinstance(node, ast.Break) else "break"
        yield code.edit(faults.WRONG_JUMP, node, code.replace(node, other))
    ends_branch = isinstance(code.parents[node], ast.If) and node is code.block_of(node)[-1]
    if ends_branch and isinstance(node, _SIMPLE):
        yield code.edit(faults.MISSING_BREAK, node, code.insert_after(node, "break"))


def _steps(node: ast.stmt, code: Code, loop: Loop) -> Iterator[Edit]:
    """Moves on the counter of a `while` loop at the end of a path through it, or holds it back."""
    if not isinstance(loop, ast.While):
        return
    tested = [each.id for each in ast.walk(loop.test) if isinstance(each, ast.Name)]
    counters = [name for name in code.variables.named(node, INT) if name in tested]
    is_last = node is code.block_of(node)[-1] and not code.is_elif(node)
    for step, name in ((f"{name} {sign}= 1", name) for name in counters for sign in "+-"):
        if isinstance(node, ast.Continue):
            yield code.edit(faults.STUCK_LOOP, node, code.insert_before(node, step), name)
        elif is_last and not isinstance(node, _JUMPS):
            edit = code.edit(faults.STUCK_LOOP, node, code.insert_after(node, step), name)
            edit.line, edit.lines_run = node.end_lineno or 0, (node.lineno,)
            yield edit
    if is_removal(node):
        for name in counters:
            yield code.edit(
                faults.STEP_AFTER_REMOVAL, node, code.insert_after(node, f"{name} -= 1")
            )


def is_removal(node: ast.AST) -> bool:
    match node:
        case ast.Delete() | ast.Expr(ast.Call(ast.Attribute(attr="pop" | "remove"))):
            return True
    return False
