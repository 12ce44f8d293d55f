"""Finds the variables that a `while` loop only adds to, and that so cannot make it end."""

import ast


def tallies(nodes: list[ast.AST]) -> set[str]:
    """Names such as `total` in `total += x`, if no loop among `nodes` uses them in another way.

    A tally could still end its loop by raising, so there are none in code that catches exceptions.
    """
    if any(isinstance(node, ast.Try | ast.TryStar | ast.With) for node in nodes):
        return set()
    loops = [node for node in nodes if isinstance(node, ast.While)]
    inside = {node for loop in loops for part in [loop.test, *loop.body] for node in ast.walk(part)}
    adding = {name for node in inside for name in _deciding_nothing(node)}
    used_otherwise = {
        node.id for node in inside if isinstance(node, ast.Name) and node not in adding
    }
    return {name.id for name in adding} - used_otherwise


def _deciding_nothing(node: ast.AST) -> list[ast.Name]:
    """The variable that a statement adds to, or those that it prints."""
    match node:
        case ast.AugAssign(ast.Name() as target):
            return [target]
        case ast.Assign([ast.Name() as target], ast.BinOp(ast.Name() as old)) if (
            old.id == target.id
        ):
            return [target, old]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name() as target, "append" | "extend"))):
            return [target]
        case ast.Expr(ast.Call(ast.Name("print"), shown)):
            return [name for name in shown if isinstance(name, ast.Name)]
    return []
