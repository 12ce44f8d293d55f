"""Edits of which function is called, and with what."""

import ast
from collections.abc import Iterator
from itertools import combinations, permutations

from graders.edits import faults
from graders.edits.code import Code, Node, last_word
from graders.edits.edit import Edit
from graders.edits.faults import Fault
from graders.edits.variables import TEXT

# Within a group, each is easily taken for the others.
_CONFUSED: dict[Fault, list[tuple[str, ...]]] = {
    faults.SUM_OR_MEAN: [("sum", "mean")],
    faults.WRONG_FUNCTION: [
        ("min", "max"), ("argmin", "argmax"), ("any", "all"), ("ones", "zeros"), ("std", "var"),
        ("lower", "upper"), ("floor", "ceil"), ("find", "rfind"), ("pinv", "inv"),
    ],
    faults.SIMILAR_FUNCTION: [
        ("append", "extend"), ("append", "add"), ("pop", "remove"), ("sort", "reverse"),
        ("sorted", "reversed"), ("list", "tuple"), ("int", "float", "round"), ("index", "count"),
        ("keys", "values", "items"), ("len", "sum"), ("mean", "median"), ("abs", "square", "sqrt"),
        ("min", "argmin"), ("max", "argmax"), ("hstack", "vstack", "column_stack"),
        ("dot", "multiply"), ("strip", "split"), ("log", "log2", "log10"), ("sort", "sorted"),
        ("argmin", "nanargmin"), ("argmax", "nanargmax"),
    ],
}  # fmt: skip
_CALLED_WITHOUT_ARGUMENTS = {
    "sort", "reverse", "copy", "pop", "lower", "upper", "strip", "split", "keys", "values", "items",
    "sum", "mean", "std", "var", "min", "max",
}  # fmt: skip
_ORDERING = ("sort", "sorted", "min", "max")


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.Call():
            yield from _other_functions(node, code)
            yield from _arguments(node, code)
            if last_word(node.func) in _ORDERING:
                yield from _orderings(node, code)
        case ast.Attribute(_, name) if name in _CALLED_WITHOUT_ARGUMENTS:
            if not code.is_called(node):
                yield code.edit(faults.NOT_CALLED, node, code.wrap(node, "", "()"))
        case ast.Subscript(function, argument, ast.Load()) if not isinstance(argument, ast.Slice):
            splices = code.replace(node, f"{code.source(function)}({code.source(argument)})")
            yield code.edit(faults.WRONG_BRACKETS, node, splices, function, extra=1)
        case ast.Tuple([first, second]) | ast.List([first, second]):
            yield code.edit(faults.SWAPPED, node, code.swap(first, second), first, second)
        case ast.Constant(str(text)):
            others = {f"{text} ", text.strip(), text.lower(), text.capitalize(), "", " "} - {text}
            for other in sorted(others):
                yield code.edit(faults.WRONG_TEXT, node, code.replace(node, repr(other)))
            yield code.edit(faults.OTHER_TEXT, node, code.replace(node, repr(f"{text}x")))
        case ast.JoinedStr():
            yield code.edit(faults.OTHER_TEXT, node, code.extend(node, after=" + 'x'"))
        case ast.Name(_, ast.Load()) if code.variables.sorts(node) == TEXT:
            yield code.edit(faults.LETTER_CASE, node, code.wrap(node, "", ".lower()"))


def _other_functions(call: ast.Call, code: Code) -> Iterator[Edit]:
    function, name = call.func, last_word(call.func)
    if not isinstance(function, ast.Name | ast.Attribute):
        return
    for fault, groups in _CONFUSED.items():
        for other in (other for group in groups if name in group for other in group):
            if other != name:
                quoted = call if fault is faults.SUM_OR_MEAN else name
                yield code.edit(fault, call, code.rename(function, other), quoted)
    if isinstance(function, ast.Name) and name in code.variables.functions:
        for other in code.variables.functions:
            if other != name:
                yield code.edit(faults.WRONG_HELPER, call, code.rename(function, other), name)
    is_library = code.source(function).startswith(("np.", "numpy.", "math."))
    if isinstance(function, ast.Attribute) and not is_library:
        fault = faults.EXTRA_STEP if call.args or call.keywords else faults.EXTRA_CALL
        if not isinstance(code.parents[call], ast.Expr):
            yield code.edit(fault, call, code.reduce_to(call, function.value), name)
    if call.args and not isinstance(call.args[0], ast.Starred | ast.GeneratorExp):
        fault = faults.EXTRA_CALL if len(call.args) == 1 else faults.EXTRA_STEP
        yield code.edit(fault, call, code.reduce_to(call, call.args[0]), name)
    if is_library and call.args and isinstance(joined := call.args[0], ast.List | ast.Tuple):
        for kept, dropped in permutations(joined.elts[:2], 2):
            yield code.edit(faults.EXTRA_PART, dropped, code.reduce_to(call, kept))
    if len(call.args) == 1 and name in code.variables.around(call):
        splices = code.replace(call, f"{name}[{code.source(call.args[0])}]")
        yield code.edit(faults.WRONG_BRACKETS, call, splices, name)


def _arguments(call: ast.Call, code: Code) -> Iterator[Edit]:
    for first, second in combinations(call.args[:5], 2):
        if code.source(first) != code.source(second):
            fault = faults.SWAPPED_ARGUMENTS if len(call.args) == 2 else faults.SWAPPED
            yield code.edit(fault, call, code.swap(first, second), first, second)
    for keyword in call.keywords:
        others = [each for each in call.keywords if each is not keyword]
        text = f"{code.source(call.func)}({code.listed(call.args, others)})"
        yield code.edit(faults.EXTRA_OPTION, call, code.replace(call, text), code.source(keyword))


def _orderings(call: ast.Call, code: Code) -> Iterator[Edit]:
    options = {keyword.arg for keyword in call.keywords}
    if "sort" in last_word(call.func) and "reverse" not in options:
        yield code.edit(faults.SORTED_BACKWARDS, call, code.add_argument(call, "reverse=True"))
    if "key" not in options:
        keys = ["lambda item: item[1]", "lambda item: item[0]"] if code.variables.nests else []
        for key in [*keys, "len", "abs"]:
            splices = code.add_argument(call, f"key={key}")
            yield code.edit(faults.WRONG_KEY, call, splices, extra=0 if key in keys else 2)
