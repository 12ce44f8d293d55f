"""Edits of comparisons, and of the branches that they choose between."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from graders.edits import faults
from graders.edits.code import Code, Node
from graders.edits.edit import Edit
from graders.edits.variables import COLLECTIONS

_SYMBOLS = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not",
}  # fmt: skip
_OTHER_BOUNDARY = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", "in": "not in", "is": "is not"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_BY_VALUE = {"is": "==", "is not": "!="}
_ORDERINGS = ("<", "<=", ">", ">=", "==", "!=")
_EMPTY_OR_FALSE = ("[]", "()", "''", "{}", "None", "False", "0")


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.Compare():
            yield from _comparisons(node, code)
            yield from _empty_tests(node, code)
        case ast.BoolOp():
            yield from _joined_tests(node, code)
        case ast.UnaryOp(ast.Not(), operand):
            yield code.edit(faults.REVERSED_TEST, node, code.reduce_to(node, operand))
        case ast.If():
            yield from _branches(node, code)


def _comparisons(node: ast.Compare, code: Code) -> Iterator[Edit]:
    pairs = pairwise([node.left, *node.comparators])
    for (left, right), operator in zip(pairs, node.ops, strict=True):
        symbol = _SYMBOLS[type(operator)]
        others = dict.fromkeys(_ORDERINGS if symbol in _ORDERINGS else (), faults.WRONG_TEST)
        if symbol in ("==", "!=") and code.variables.sorts(right) & COLLECTIONS:
            others["in" if symbol == "==" else "not in"] = faults.WRONG_TEST
        if symbol in ("in", "not in") and not code.variables.sorts(right) & COLLECTIONS:
            others["==" if symbol == "in" else "!="] = faults.WRONG_TEST
        others[_OPPOSITES[symbol]] = faults.REVERSED_TEST
        if symbol in _MIRRORED:
            others[_MIRRORED[symbol]] = faults.REVERSED_TEST
            others[_OTHER_BOUNDARY[symbol]] = faults.BOUNDARY
        if symbol in _BY_VALUE and code.source(right) != "None":
            others[_BY_VALUE[symbol]] = faults.IDENTITY
        others.pop(symbol, None)
        for other, fault in others.items():
            test = f"{code.source(left)} {symbol} {code.source(right)}"
            quotes = (left, right) if fault is faults.BOUNDARY else (test,)
            yield code.edit(fault, node, code.replace_between(left, right, other), *quotes)


def _empty_tests(node: ast.Compare, code: Code) -> Iterator[Edit]:
    """`items == []` is false for an empty tuple, and `items == None` for anything empty."""
    symbol, value = _SYMBOLS[type(node.ops[0])], node.left
    symbol = _BY_VALUE.get(symbol, symbol)
    if (
        symbol in ("==", "!=")
        and code.source(node.comparators[0]).replace('"', "'") in _EMPTY_OR_FALSE
        and code.variables.may_be(value, COLLECTIONS)
    ):
        test = f"len({code.source(value)}) {symbol} 0"
        yield code.edit(faults.EMPTY_TEST, node, code.replace(node, test), node, value)


def _joined_tests(node: ast.BoolOp, code: Code) -> Iterator[Edit]:
    other = "or" if isinstance(node.op, ast.And) else "and"
    for left, right in pairwise(node.values):
        yield code.edit(faults.AND_OR, node, code.replace_between(left, right, other))
        yield code.edit(faults.TEST_ORDER, left, code.swap(left, right))
        if isinstance(left, ast.Compare) and not isinstance(right, ast.Compare | ast.BoolOp):
            start = f"{code.source(left.left)} {_SYMBOLS[type(left.ops[0])]} "
            yield code.edit(faults.HALF_A_TEST, right, code.wrap(right, start, ""))
    for part in node.values:
        kept = [code.operand(value) for value in node.values if value is not part]
        joined = (" and " if other == "or" else " or ").join(kept)
        splices = code.replace(node, joined)
        if len(node.values) == 2:
            splices = code.reduce_to(node, node.values[part is node.values[0]])
        yield code.edit(faults.EXTRA_CONDITION, part, splices)


def _branches(node: ast.If, code: Code) -> Iterator[Edit]:
    if not isinstance(node.test, ast.Compare | ast.UnaryOp):
        yield code.edit(faults.REVERSED_TEST, node.test, code.extend(node.test, "not "), extra=1)
    yield code.edit(faults.NEEDLESS_BRANCH, node, code.replace(node.test, "False"))
    yield code.edit(faults.NEEDLESS_TEST, node, code.replace(node.test, "True"))
    start = code.start(node)
    if code.is_elif(node):
        yield code.edit(faults.BRANCH_CHAIN, node, ((start, start + len("el"), ""),))
        return
    block = code.block_of(node)
    above = block[block.index(node) - 1] if node is not block[0] else None
    if isinstance(above, ast.If) and not isinstance(above.body[-1], ast.Return):
        yield code.edit(faults.BRANCH_CHAIN, node, ((start, start, "el"),))
    if not node.orelse and not isinstance(node.body[-1], ast.Return | ast.Break | ast.Continue):
        yield code.edit(faults.ONLY_ONCE, node, ((start, start + len("if"), "while"),))
