"""Edits of numbers and operators, and of the factors, axes and shapes in a formula."""

import ast
from collections.abc import Iterator

from graders.edits import faults
from graders.edits.code import Code, Node, last_word
from graders.edits.edit import Edit
from graders.edits.variables import ARRAYS, COLLECTIONS, FLOAT, INT, MATRIX, NUMERIC

_SYMBOLS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.Pow: "**", ast.MatMult: "@", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
    ast.LShift: "<<", ast.RShift: ">>",
}  # fmt: skip
_CONFUSED = {
    "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*", "//"], "//": ["/"], "%": ["//"], "**": ["*"],
    "@": ["*"], "&": ["|"], "|": ["&"], "^": ["&"], "<<": [">>"], ">>": ["<<"],
}  # fmt: skip
_SELDOM_CONFUSED = {"+": ["*"], "*": ["+", "@"], "/": ["%"], "//": ["%"], "-": ["/"]}
_REDUCTIONS = ("sum", "mean", "std", "var", "min", "max", "argmin", "argmax", "norm", "concatenate")
_MAKERS = ("zeros_like", "ones_like", "empty_like", "full_like", "array", "asarray")


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.Constant(bool(truth)):
            yield code.edit(faults.WRONG_TRUTH, node, code.replace(node, str(not truth)))
        case ast.Constant(int(number) | float(number)):
            yield from _other_numbers(node, number, code)
        case ast.UnaryOp(ast.USub() | ast.Invert(), operand):
            yield code.edit(faults.MINUS_SIGN, node, code.reduce_to(node, operand))
        case ast.BinOp(left, operator, right):
            yield from _other_operators(node, left, right, _SYMBOLS[type(operator)], code)
            yield from _terms(node, code)
        case ast.AugAssign(target, operator, value):
            yield from _other_operators(node, target, value, _SYMBOLS[type(operator)], code)
    if isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        yield from _one_more_or_less(node, code)
        if code.context.is_numeric and _is_quantity(node, code):
            yield from _factors(node, code)
            yield from _shapes(node, code)


def _other_numbers(node: ast.Constant, number: float, code: Code) -> Iterator[Edit]:
    around = code.parents[node]
    if isinstance(around, ast.UnaryOp | ast.Slice | ast.keyword):
        around = code.parents[around]
    quotes = node, around if isinstance(around, ast.expr | ast.Assign | ast.AugAssign) else node
    if number not in (0, 1):
        for name in code.variables.parameters(node, INT | FLOAT):
            if name != "self":
                yield code.edit(faults.HARD_CODED, node, code.replace(node, name))
    near = [number + 1, number - 1 if number else 2]
    others = [other for other in (-1, 0, 1, 2, number * 2, number / 2) if other not in near]
    for other in [*near, *others[: 4 + 2 * code.context.is_numeric]]:
        fault = faults.WRONG_NUMBER if other in near else faults.FAR_NUMBER
        if isinstance(around, ast.Return):
            fault, quotes = faults.WRONG_CONSTANT, (node, node)
        if other != number:
            text = f"({other})" if other < 0 and isinstance(around, ast.BinOp) else str(other)
            yield code.edit(fault, node, code.replace(node, text), *quotes)


def _other_operators(
    node: ast.BinOp | ast.AugAssign, left: ast.expr, right: ast.expr, symbol: str, code: Code
) -> Iterator[Edit]:
    if not code.variables.may_be(left, NUMERIC | {"set", "bool"}):
        return
    ending = "=" if isinstance(node, ast.AugAssign) else ""
    others = dict.fromkeys(_CONFUSED[symbol], faults.WRONG_OPERATOR)
    others |= dict.fromkeys(_SELDOM_CONFUSED.get(symbol, ()), faults.FAR_OPERATOR)
    if symbol == "*" and code.source(right) == "2":
        others["**"] = faults.FAR_OPERATOR
    if symbol == "^":
        others["**"] = faults.NOT_A_POWER
    for other, fault in others.items():
        splices = code.replace_between(left, right, other + ending)
        yield code.edit(fault, node, splices, symbol + ending, left, right)


def _terms(node: ast.BinOp, code: Code) -> Iterator[Edit]:
    left, right, symbol = node.left, node.right, _SYMBOLS[type(node.op)]
    if symbol in ("+", "-") and code.source(right) == "1":
        yield code.edit(faults.OFF_BY_ONE, node, code.reduce_to(node, left), extra=-1)
    for kept, dropped in ((left, right), (right, left)):
        extra = -1 if isinstance(dropped, ast.Constant) else 0 if kept is left else 0.5
        if kept is left or symbol in ("+", "*"):
            yield code.edit(
                faults.EXTRA_TERM, dropped, code.reduce_to(node, kept), node, extra=extra
            )
    is_joining = symbol == "+" and bool(code.variables.sorts(node) & COLLECTIONS - ARRAYS)
    if symbol in ("-", "/", "//", "%", "@") or is_joining:
        splices = code.swap(left, right)
        yield code.edit(
            faults.SWAPPED, node, splices, left, right, extra=-1 if symbol == "-" else 0
        )
    yield from _regroupings(node, code)


def _regroupings(node: ast.BinOp, code: Code) -> Iterator[Edit]:
    left, right = node.left, node.right
    for part in (left, right):
        if isinstance(part, ast.BinOp) and (splices := code.without_brackets(part)):
            yield code.edit(faults.PRECEDENCE, node, splices)
    match node:
        case ast.BinOp(ast.Call(args=[inner, *_]), ast.Pow()):  # `sum(x) ** 2` as `sum(x ** 2)`
            power = code.extend(inner, after=f" ** {code.operand(right)}")
            yield code.edit(faults.PRECEDENCE, node, code.reduce_to(node, left) + power)
        case ast.BinOp(ast.BinOp(first, _, ast.BinOp(top, ast.Div(), bottom)), _, last):
            # `a - b / c - d` as `(a - b) / (c - d)`
            places = code.start(first), code.end(top), code.start(bottom), code.end(last)
            splices = tuple((at, at, text) for at, text in zip(places, "()()", strict=True))
            yield code.edit(faults.PRECEDENCE, node, splices)
    # `a / b * c` as `a / (b * c)`, and `a - b ** 2` as `(a - b) ** 2`.
    if isinstance(left, ast.BinOp) and ")" not in code.gap(left, right):
        start, end = code.start(left.right), code.end(node)
        yield code.edit(faults.PRECEDENCE, node, ((start, start, "("), (end, end, ")")))
    if isinstance(right, ast.BinOp) and "(" not in code.gap(left, right):
        start, end = code.start(node), code.end(right.left)
        yield code.edit(faults.PRECEDENCE, node, ((start, start, "("), (end, end, ")")))


def _one_more_or_less(node: ast.expr, code: Code) -> Iterator[Edit]:
    parent, sorts = code.parents[node], code.variables.sorts(node)
    if isinstance(node, ast.Constant | ast.UnaryOp | ast.Slice) or not code.variables.may_be(
        node, INT
    ):
        return
    if isinstance(node, ast.BinOp) and isinstance(node.right, ast.Constant):
        return  # Editing that number does the same.
    match parent:
        case ast.Call(ast.Name("range")) if node is not parent.func:
            extra = 0.0
        case ast.Return() if "int" in code.context.results:
            extra = 0.0
        case ast.Slice() | ast.Subscript() if node is not getattr(parent, "value", None):
            extra = 0.3
        case ast.Assign() | ast.Compare() | ast.Call() | ast.BinOp() if sorts:
            extra = 1.0
        case _:
            return
    for step in (" + 1", " - 1"):
        yield code.edit(faults.OFF_BY_ONE, node, code.extend(node, after=step), extra=extra)


def _is_quantity(node: ast.expr, code: Code) -> bool:
    """Whether it may be a number or an array, and is not the name of a function or library."""
    parent = code.parents[node]
    if code.is_called(node):
        return False
    if isinstance(node, ast.Name):
        return node.id in code.variables.named(node, NUMERIC)
    if isinstance(node, ast.Attribute) and code.source(node).startswith(("np.", "numpy.")):
        return False
    is_formula = isinstance(
        node, ast.BinOp | ast.Call | ast.Attribute | ast.Subscript | ast.UnaryOp
    )
    return is_formula and code.variables.may_be(node, NUMERIC) and not isinstance(parent, ast.Expr)


def _factors(node: ast.expr, code: Code) -> Iterator[Edit]:
    parent = code.parents[node]
    is_whole = isinstance(parent, ast.Return | ast.Assign | ast.AugAssign | ast.Tuple)
    is_whole |= isinstance(parent, ast.Call) and last_word(parent.func) == "append"
    is_term = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add | ast.Sub)
    # A variable is better mended where it is worked out, and a product as a whole.
    extra = (0 if is_whole else 1 if is_term else 1.5) + isinstance(node, ast.Name)
    for before, after in (("abs(", ")"), ("", " ** 2"), ("", " ** 0.5")):
        splices = code.wrap(node, before, after) if before else code.extend(node, after=after)
        yield code.edit(faults.MISSING_STEP, node, splices, extra=extra / 2)
    if code.variables.may_be(node, ARRAYS) and (is_whole or is_term):
        for method in (".mean()", ".sum()"):
            yield code.edit(faults.NOT_COMBINED, node, code.extend(node, after=method), extra=extra)
    if is_whole:
        yield code.edit(faults.MISSING_STEP, node, code.extend(node, "1 - "))
    if not (is_whole or is_term):
        return
    yield code.edit(faults.WRONG_SIGN, node, code.extend(node, "-"), extra=extra)
    for factor in (" * 2", " / 2"):
        yield code.edit(faults.WRONG_FACTOR, node, code.extend(node, after=factor), extra=extra)
    for name in code.variables.parameters(node, COLLECTIONS)[:2]:
        for operator in "/*":
            splices = code.extend(node, after=f" {operator} len({name})")
            yield code.edit(faults.WRONG_SCALE, node, splices, extra=extra + (operator == "*"))
    for name in code.variables.named(node, NUMERIC):
        if code.variables.around(node)[name] < node.lineno:
            for operator in "*+-/" if is_whole else "*":
                splices = code.extend(node, after=f" {operator} {name}")
                yield code.edit(faults.MISSING_TERM, node, splices, extra=extra)


def _shapes(node: ast.expr, code: Code) -> Iterator[Edit]:
    variables, has_matrices = code.variables, code.variables.has_matrices
    match node:
        case ast.Attribute(matrix, "T"):
            yield code.edit(faults.TRANSPOSED, node, code.reduce_to(node, matrix), extra=-0.5)
        case ast.Call(ast.Attribute(array, "reshape")) | ast.Subscript(array, ast.Tuple()):
            yield code.edit(faults.WRONG_SHAPE, node, code.reduce_to(node, array), extra=-1)
        case ast.Call(function) if last_word(function) in _REDUCTIONS and has_matrices:
            yield from _axes(node, code)
        case ast.Call(function) if last_word(function) in _MAKERS:
            yield code.edit(faults.WHOLE_NUMBERS, node, code.add_argument(node, "dtype=float"))
        case ast.Call(ast.Attribute(_, "copy")):
            yield code.edit(faults.WHOLE_NUMBERS, node, code.wrap(node, "", ".astype(float)"))
    if has_matrices and variables.may_be(node, MATRIX):
        extra = 0.5 * isinstance(node, ast.BinOp)
        yield code.edit(faults.TRANSPOSED, node, code.extend(node, after=".T"), extra=extra)
        yield code.edit(faults.WRONG_SHAPE, node, code.extend(node, after=".ravel()"), extra=0.4)
    if has_matrices and variables.may_be(node, ARRAYS - MATRIX):
        yield code.edit(faults.WRONG_SHAPE, node, code.extend(node, after="[:, None]"), extra=2)
    if isinstance(node, ast.Name) and variables.sorts(node) & {"list", "tuple"}:
        yield code.edit(faults.NOT_AN_ARRAY, node, code.wrap(node, "np.array(", ")"))
    if isinstance(node, ast.Name) and variables.sorts(node) & ARRAYS:
        yield code.edit(faults.NOT_COMBINED_HERE, node, code.extend(node, after=".mean()"))


def _axes(call: ast.Call, code: Code) -> Iterator[Edit]:
    given = next((keyword for keyword in call.keywords if keyword.arg == "axis"), None)
    for axis in ("axis=0", "axis=1", "axis=None"):
        if given and code.source(given) != axis:
            yield code.edit(faults.WRONG_AXIS, call, code.replace(given, axis))
        elif not given and axis != "axis=None":
            yield code.edit(faults.WRONG_AXIS, call, code.add_argument(call, axis))
    if given:
        yield code.edit(faults.WRONG_SHAPE, call, code.add_argument(call, "keepdims=True"), extra=1)
