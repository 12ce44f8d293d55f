"""Edits of what a function returns, and of whether it returns at all."""

import ast
import re
from collections.abc import Iterator

from graders.edits import faults
from graders.edits.code import Code, Loop, Node, is_inert
from graders.edits.edit import Edit, Splices
from graders.edits.variables import COLLECTIONS, INT, LIST, UNKNOWN, may_be

# The only constants that an edit may return, so that none can spell out a case's result.
_NEUTRAL = {
    "int": ["0", "-1", "1"], "float": ["0.0"], "bool": ["False", "True"], "str": ['""'],
    "list": ["[]"], "tuple": ["()"], "set": ["set()"], "dict": ["{}"], "NoneType": ["None"],
}  # fmt: skip
_CONVERSIONS = {name: name for name in ("list", "tuple", "set", "dict", "str", "int", "float")}
_CONVERSIONS |= {"bool": "bool", "array": "np.array"}
_EMPTY_TEST = r"\blen\({0}\) == 0|\b{0} == (\[\]|\(\)|''|False|None)|\bnot {0}$"


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.FunctionDef():
            yield from _missing_return(node, code)
            yield from _every_print(node, code)
        case ast.For(orelse=[]) | ast.While(orelse=[]):
            yield from _loop_that_runs_out(node, code)
        case ast.Return(ast.Call(ast.Name("print"), [shown]) as call):
            yield code.edit(faults.PRINTED, node, code.reduce_to(call, shown))
        case ast.Return():
            yield from _other_results(node, code)
        case ast.Assign([ast.Name() as target], value) if _is_returned(target, code):
            for text, extra in _results(node, code).items():
                yield code.edit(faults.WRONG_RESULT, value, code.replace(value, text), extra=extra)
        case ast.Expr() if splices := _as_return(node, code):
            yield code.edit(faults.PRINTED, node, splices)
        case ast.Expr(value):
            yield code.edit(faults.UNRETURNED, node, code.wrap(value, "return ", ""), extra=0.5)
            if code.context.prints:
                yield code.edit(faults.NOT_SHOWN, node, code.wrap(value, "print(", ")"))
    if isinstance(node, ast.stmt) and isinstance(code.variables.scope_of(node), ast.FunctionDef):
        yield from _refusals(node, code)
        if not (loops := code.loops_around(node)):
            yield from _guards(node, code)
        elif isinstance(node, ast.If):
            yield from _guard_in_loop(node, loops[-1], code)


def _results(node: ast.AST, code: Code) -> dict[str, float]:
    """What the function around `node` could return, each with its extra cost."""
    variables, scope = code.variables, code.variables.scope_of(node)
    is_answer = code.context.signature.startswith(f"{getattr(scope, 'name', '')}(")
    wanted = code.context.results if is_answer else UNKNOWN  # A helper may give anything.
    found = dict.fromkeys(variables.named(node, wanted), 0.0)
    found |= {name: 1.0 for name in variables.parameters(node, UNKNOWN) if name in found}
    if may_be(wanted, INT):
        found |= {f"len({name})": 0.0 for name in variables.parameters(node, COLLECTIONS)}
        found |= {f"{name} + 1": 1.5 for name in variables.named(node, INT)}
    sorts = wanted or code.context.results | {"int", "bool"}
    for sort in sorted(sorts):
        found |= {text: 0.5 + at for at, text in enumerate(_NEUTRAL.get(sort, ()))}
    if "bool" in sorts:
        counts = [name for name in variables.around(node) if variables.of_name(name) == INT]
        counts += [
            f"len({name})" for name in variables.around(node) if variables.of_name(name) == LIST
        ]
        found |= {f"{count} {test}": 1.0 for count in counts for test in ("== 1", "> 0", "== 0")}
        found["True"] = 0.5
    return found


def _missing_return(function: ast.FunctionDef, code: Code) -> Iterator[Edit]:
    working = [statement for statement in function.body if not is_inert(statement)]
    if not working or isinstance(last := working[-1], ast.Return):
        return
    results = _results(last, code)
    if isinstance(last, ast.Assign):
        results[code.source(last.targets[0])] = -0.5
    if isinstance(code.parents[function], ast.ClassDef):
        results["self"] = -0.5
    for text, extra in results.items():
        splices = code.insert_after(last, f"return {text}")
        edit = code.edit(faults.MISSING_RETURN, last, splices, _ending_of(last), extra=extra)
        edit.line = last.end_lineno or 0
        yield edit


def _is_returned(variable: ast.Name, code: Code) -> bool:
    return any(isinstance(code.parents[use], ast.Return) for use in code.uses(variable))


def _as_return(node: ast.AST, code: Code) -> Splices:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [shown]) as call):
            return code.replace(call, f"return {code.source(shown)}")
    return ()


def _every_print(function: ast.FunctionDef, code: Code) -> Iterator[Edit]:
    """A function that prints its result in each of its branches has one fault, and not many."""
    prints = [
        node for node in ast.walk(function) if isinstance(node, ast.Expr) and _as_return(node, code)
    ]
    if len(prints) > 1:
        splices = tuple(splice for node in prints for splice in _as_return(node, code))
        yield code.edit(faults.PRINTED, prints[0], splices).run_by(()).also_at(prints)


def _ending_of(statement: ast.stmt) -> str:
    if isinstance(statement, Loop):
        return "the function can leave the loop that ends here"
    if isinstance(statement, ast.If):
        return "the function can get past the branches that end here"
    return "the function ends here"


def _loop_that_runs_out(loop: Loop, code: Code) -> Iterator[Edit]:
    breaks = (node for node in ast.walk(loop) if isinstance(node, ast.Break))
    if any(code.loops_around(node)[0] is loop for node in breaks):
        for text, extra in _results(loop, code).items():
            splices = code.insert_after(loop, f"else:\n    return {text}")
            yield code.edit(faults.NOT_FOUND, loop, splices, extra=extra)


def _other_results(node: ast.Return, code: Code) -> Iterator[Edit]:
    value = node.value
    is_empty = value is None or code.source(value) == "None"
    is_plain = isinstance(value, ast.Name | ast.Constant | ast.List | ast.Tuple)
    for text, extra in _results(node, code).items():
        splices = code.replace(node, f"return {text}")
        if is_empty:
            yield code.edit(faults.EMPTY_RETURN, node, splices, extra=extra)
        elif value and text != code.source(value):
            yield code.edit(faults.WRONG_RETURN, node, splices, value, extra=extra + (not is_plain))
    if not value or is_empty:
        return
    for sort in sorted(code.context.results & _CONVERSIONS.keys()):
        if code.variables.sorts(value) != {sort}:
            is_bare = isinstance(value, ast.Tuple)  # It may have no brackets of its own.
            before, after = ("((", "))") if is_bare else ("(", ")")
            splices = code.wrap(value, _CONVERSIONS[sort] + before, after)
            yield code.edit(faults.WRONG_TYPE, node, splices)
    if "str" in code.context.results:
        yield code.edit(faults.WRONG_TYPE, node, code.wrap(value, '"".join(', ")"))
    if code.context.prints:
        yield code.edit(faults.NOT_PRINTED, node, code.wrap(value, "print(", ")"))


def _refusals(node: ast.stmt, code: Code) -> Iterator[Edit]:
    """Raises the task's exception where the code already gives up in another way."""
    if isinstance(node, ast.Return | ast.Raise | ast.Expr):
        for exception in code.context.exceptions:
            is_made = exception in code.source(node) and not isinstance(node, ast.Raise)
            fault = faults.RETURNED_EXCEPTION if is_made else faults.WRONG_EXCEPTION
            if isinstance(code.parents[node], ast.If | ast.ExceptHandler):
                yield code.edit(fault, node, code.replace(node, f"raise {exception}"))


def _guards(node: ast.stmt, code: Code) -> Iterator[Edit]:
    """Deals with an empty or zero argument just before `node`, if that uses any variable."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
        return
    header = getattr(node, "test", None) or getattr(node, "iter", None) or node
    used = {each.id for each in ast.walk(header) if isinstance(each, ast.Name)}
    endings = [
        f"return {text}" for sort in sorted(code.context.results) for text in _NEUTRAL.get(sort, ())
    ]
    endings += [f"raise {exception}" for exception in code.context.exceptions]
    tests = [
        (faults.UNHANDLED_EMPTY, COLLECTIONS, "len({}) == 0"),
        (faults.UNHANDLED_ZERO, INT, "{} == 0"),
    ]
    for fault, sorts, test in tests:
        for name in code.variables.parameters(node, sorts):
            for rank, ending in enumerate(endings):
                splices = _branch_before(node, code, test.format(name), ending)
                extra = rank / 2 + (0 if name in used else 0.7)
                yield code.edit(fault, node, splices, name, extra=extra)


def _guard_in_loop(node: ast.If, loop: Loop, code: Code) -> Iterator[Edit]:
    """A test for an empty argument that stands where it is never reached."""
    for name in code.variables.parameters(node, COLLECTIONS):
        is_test = re.search(_EMPTY_TEST.format(name), ast.unparse(node.test))
        if is_test and isinstance(node.body[0], ast.Return | ast.Raise):
            splices = _branch_before(loop, code, f"len({name}) == 0", code.source(node.body[0]))
            yield code.edit(faults.TEST_IN_LOOP, node, splices, name).run_by((loop.lineno,))


def _branch_before(node: ast.stmt, code: Code, test: str, ending: str) -> Splices:
    keyword = "elif" if code.is_elif(node) else "if"
    step = "\t" if (code.indentation(node) or "").startswith("\t") else "    "
    return code.insert_before(node, f"{keyword} {test}:\n{step}{ending}")
