"""Slips that show in the source of a failing function."""

import ast

from graders.diagnose.evidence import Evidence, Finding
from graders.model.syntax import bound_names

_SIZE_WORDS = {"len", "shape", "size"}


def loop_that_ends_at_once(evidence: Evidence) -> Finding | None:
    """A loop whose first round always returns."""
    if not evidence.function or len(evidence.wrong) < 2:
        return None
    for node in ast.walk(evidence.function):
        if isinstance(node, ast.For | ast.While) and _always_returns(node.body):
            text = (
                f"The loop on line {node.lineno} never gets to a second round, as every path "
                "through it returns. Should one of them wait until the loop has finished?"
            )
            return Finding("return-in-loop", text)
    return None


def _always_returns(body: list[ast.stmt]) -> bool:
    for node in body:
        if any(isinstance(inner, ast.Continue) for inner in ast.walk(node)):
            return False
        if isinstance(node, ast.Return):
            return True
        if isinstance(node, ast.If) and _always_returns(node.body) and _always_returns(node.orelse):
            return True
    return False


def fixed_size(evidence: Evidence) -> Finding | None:
    """The function takes a length from the top level, where it was measured on other data."""
    function = evidence.function
    if not function or 2 * len(evidence.failing) < len(evidence.rows):
        return None
    outside = _names_read(function) - bound_names(function)
    for name in sorted(outside & evidence.source.bindings.keys()):
        statement = evidence.source.bindings[name][-1]
        is_measured = not _SIZE_WORDS.isdisjoint(statement.code.co_names)
        if isinstance(statement.node, ast.Assign) and is_measured and not name.isupper():
            text = (
                f"Your function uses `{name}`, which is set outside it, in {statement.line}. "
                "So it stays the same whatever the inputs are. Should it come from them?"
            )
            return Finding("global-size", text)
    return None


def unused_variables(evidence: Evidence) -> str:
    """A sentence on the variables that the function sets and never reads, if it has any."""
    if not (function := evidence.function):
        return ""
    targets = [
        each for node in ast.walk(function) if isinstance(node, ast.Assign) for each in node.targets
    ]
    unused = set().union(*map(bound_names, targets)) - _names_read(function) - {"_"}
    names = " and ".join(f"`{name}`" for name in sorted(unused))
    return (
        f"You work out {names}, but never use {'them' if len(unused) > 1 else 'it'}."
        if unused
        else ""
    )


def _names_read(function: ast.FunctionDef) -> set[str]:
    names = (node for node in ast.walk(function) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}
