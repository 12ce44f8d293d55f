"""Edits of how lists and their like are built, gone through, indexed and changed."""

import ast
from collections.abc import Iterator

from graders.edits import faults
from graders.edits.code import Code, Node
from graders.edits.edit import Edit
from graders.edits.flow import is_removal
from graders.edits.variables import ARRAYS, COLLECTIONS, INT, LIST, SEQUENCES

_PLAIN_SEQUENCES = frozenset(["list", "tuple", "str"])
_IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "add", "update", "clear"}
_CHANGING = _IN_PLACE | {"pop", "discard", "fill"}
# For methods that give None: the new value that a student may have expected of each.
_AS_NEW_VALUE = {
    "append": "({0} + [{1}])", "extend": "({0} + list({1}))", "reverse": "{0}[::-1]",
    "sort": "sorted({0}, {1})",
}  # fmt: skip


def at(node: Node, code: Code) -> Iterator[Edit]:
    match node:
        case ast.For():
            yield from _loops(node, code)
        case ast.Name(_, ast.Load()):
            yield from _positions_and_items(node, code)
        case ast.Subscript():
            yield from _parts(node, code)
        case ast.AugAssign(target, ast.Add(), value):
            yield from _joined(target, value, code)
        case ast.BinOp(left, ast.Add(), right):
            yield from _joined(left, right, code)
            yield from _joined(right, left, code)
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Dict([]):
            yield from _literals(node, code)
        case ast.Call(ast.Attribute() as method):
            yield from _methods(node, method, code)
        case ast.Call(ast.Name("set") as function, [_]):
            yield code.edit(faults.SET_ORDER, node, code.rename(function, "dict.fromkeys"))
            yield code.edit(faults.SET_ORDER, node, code.wrap(node, "sorted(", ")"), extra=1)
        case ast.Assign([ast.Name() as target], value):
            yield from _aliases(target, value, code)
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            for pair in zip(targets, values, strict=False):
                yield from _aliases(*pair, code)
        case ast.Return(ast.expr() as value) if code.variables.may_be(value, _PLAIN_SEQUENCES):
            if code.context.results & _PLAIN_SEQUENCES:
                splices = code.extend(value, after="[::-1]")
                yield code.edit(faults.WRONG_DIRECTION, value, splices, extra=0.5)
                for name in code.variables.parameters(node, INT):
                    yield code.edit(faults.TOO_MANY, value, code.extend(value, after=f"[:{name}]"))
        case ast.Assign([ast.Subscript(items)], value) if code.variables.sorts(items) == LIST:
            splices = code.replace(node, f"{code.source(items)}.append({code.source(value)})")
            yield code.edit(faults.NO_SUCH_PLACE, node, splices, items)
        case ast.Compare(left, _, [right]) if code.variables.nests:
            for position in ("[0]", "[1]"):
                splices = code.extend(left, after=position) + code.extend(right, after=position)
                yield code.edit(faults.WRONG_KEY, node, splices)
        case ast.FunctionDef():
            yield from _copied_inputs(node, code)


def _copying(value: ast.expr, code: Code) -> tuple[str, str]:
    """What to write before and after a value to get a copy that can be changed."""
    is_sequence = code.variables.sorts(value) <= {"list", "tuple"}
    return ("list(", ")") if is_sequence else ("", ".copy()")


def _aliases(target: ast.expr, value: ast.expr, code: Code) -> Iterator[Edit]:
    if isinstance(value, ast.Name) and code.variables.may_be(value, COLLECTIONS):
        yield code.edit(
            faults.ALIAS, value, code.wrap(value, *_copying(value, code)), target, value
        )


def _changes_to(name: str, node: ast.AST) -> list[ast.stmt | ast.expr]:
    """The places inside `node` that change the value of a variable in place."""
    found: list[ast.stmt | ast.expr] = []
    for each in ast.walk(node):
        match each:
            case ast.Call(ast.Attribute(ast.Name(changed), method)) if method in _CHANGING:
                found += [each] * (changed == name)
            case ast.Subscript(ast.Name(changed), _, ast.Store() | ast.Del()):
                found += [each] * (changed == name)
            case ast.AugAssign(ast.Name(changed)):
                found += [each] * (changed == name)
    return sorted(found, key=lambda each: each.lineno)


def _copied_inputs(function: ast.FunctionDef, code: Code) -> Iterator[Edit]:
    for name in code.variables.parameters(function.body[0], COLLECTIONS):
        changes = _changes_to(name, function)
        if changes := [each for each in changes if each.lineno in code.context.changing_lines]:
            first = next(
                each for each in function.body if (each.end_lineno or 0) >= changes[0].lineno
            )
            before, after = _copying(ast.Name(name), code)
            splices = code.insert_before(first, f"{name} = {before}{name}{after}")
            edit = code.edit(faults.CHANGES_INPUT, changes[0], splices, name)
            yield edit.run_by(tuple(change.lineno for change in changes))


def _loops(loop: ast.For, code: Code) -> Iterator[Edit]:
    source, target = loop.iter, loop.target
    removes = any(map(is_removal, ast.walk(loop)))
    match source:
        case ast.Call(ast.Name("len"), [ast.Call(ast.Name("range"), [items])]):
            splices = code.replace(source, f"range(len({code.source(items)}))")
            yield code.edit(faults.NOT_ITERABLE, source, splices)
        case ast.Call(ast.Name("range"), bounds):
            yield from _ranges(loop, bounds, code)
            if removes:
                yield code.edit(faults.SHRINKING_RANGE, source, code.wrap(source, "reversed(", ")"))
        case ast.Call(ast.Name("enumerate"), [items]) if isinstance(target, ast.Name):
            splices = code.reduce_to(source, items)
            yield code.edit(faults.EXTRA_CALL, source, splices, "enumerate")
        case _ if code.variables.may_be(source, SEQUENCES):
            if isinstance(target, ast.Tuple):
                splices = code.wrap(source, "enumerate(", ")")
                yield code.edit(faults.LOOP_OVER_ITEMS, source, splices, target.elts[0])
            else:
                splices = code.wrap(source, "range(len(", "))")
                yield code.edit(faults.LOOP_OVER_ITEMS, source, splices, target)
    if code.variables.may_be(source, INT):
        yield code.edit(faults.NOT_ITERABLE, source, code.wrap(source, "range(", ")"))
    if isinstance(source, ast.Name) and (removes or _changes_to(source.id, loop)):
        yield code.edit(faults.CHANGED_WHILE_LOOPING, source, code.wrap(source, "list(", ")"))
    splices = code.wrap(source, "reversed(list(", "))")
    yield code.edit(faults.WRONG_DIRECTION, source, splices, extra=1)


def _ranges(loop: ast.For, bounds: list[ast.expr], code: Code) -> Iterator[Edit]:
    for bound in bounds:
        if isinstance(bound, ast.Call) and code.source(bound.func) == "len" and bound.args:
            splices = code.reduce_to(loop.iter, bound.args[0])
            yield code.edit(faults.LOOP_OVER_POSITIONS, loop.iter, splices, loop.target)
    if len(bounds) == 1:
        splices = code.wrap(bounds[0], "1, ", "")
        yield code.edit(faults.WRONG_FIRST_ROUND, loop.iter, splices)
    if len(bounds) == 2:
        splices = code.wrap(bounds[1], "", ", -1")
        yield code.edit(faults.COUNTS_UP, loop.iter, splices)
    if len(bounds) > 1 and not isinstance(bounds[0], ast.Constant):
        yield code.edit(faults.WRONG_FIRST_ROUND, loop.iter, code.replace(bounds[0], "0"))
    outer = [each.target for each in code.loops_around(loop) if isinstance(each, ast.For)]
    for counter in (each for each in outer[:1] if isinstance(each, ast.Name) and bounds):
        start = f"{counter.id} + 1"
        is_given = len(bounds) > 1
        splices = (
            code.replace(bounds[0], start) if is_given else code.wrap(bounds[0], f"{start}, ", "")
        )
        yield code.edit(faults.WRONG_FIRST_ROUND, loop.iter, splices)


def _positions_and_items(node: ast.Name, code: Code) -> Iterator[Edit]:
    """A loop's variable, used as if the loop gave the other of the two."""
    parent = code.parents[node]
    if code.variables.sorts(node) & COLLECTIONS and _is_count(node, parent, code):
        yield code.edit(faults.NOT_A_COUNT, node, code.wrap(node, "len(", ")"))
    if _counts_rounds(node, code):
        for name in code.variables.named(node, SEQUENCES):
            yield code.edit(faults.POSITION_NOT_ITEM, node, code.wrap(node, f"{name}[", "]"))
    elif loop := _loop_of(node, code):
        splices = code.wrap(node, f"{code.operand(loop.iter)}.index(", ")")
        yield code.edit(faults.ITEM_NOT_POSITION, node, splices, extra=0.5)
    if code.variables.sorts(node) & {"tuple", "list"} and isinstance(
        parent, ast.Compare | ast.Assign | ast.BinOp | ast.Return
    ):
        for position in (0, 1):
            yield code.edit(faults.WRONG_PART, node, code.wrap(node, "", f"[{position}]"))


def _loop_of(node: ast.Name, code: Code) -> ast.For | None:
    """The loop around `node` whose variable it is."""
    loops = (each for each in code.ancestors(node) if isinstance(each, ast.For))
    return next((loop for loop in loops if code.source(loop.target) == node.id), None)


def _counts_rounds(node: ast.Name, code: Code) -> bool:
    loop = _loop_of(node, code)
    return loop is not None and "range(" in code.source(loop.iter)


def _is_count(node: ast.Name, parent: ast.AST, code: Code) -> bool:
    """Whether a whole number could stand where `node` does."""
    is_bound = isinstance(parent, ast.Call) and code.source(parent.func) == "range"
    is_returned = isinstance(parent, ast.Return) and "int" in code.context.results
    return is_bound or is_returned or isinstance(parent, ast.Compare | ast.BinOp)


def _parts(node: ast.Subscript, code: Code) -> Iterator[Edit]:
    whole, part = node.value, node.slice
    if not isinstance(node.ctx, ast.Load):
        return
    yield code.edit(faults.WRONG_PART, node, code.reduce_to(node, whole))
    if isinstance(part, ast.Slice):
        ends = [code.source(end) if end else "" for end in (part.lower, part.upper)]
        if not part.step and any(ends):
            others = [f"{ends[1]}:{ends[0]}", f"{ends[0]}:", f":{ends[1]}", ends[0] or ends[1]]
            others += [f"-{ends[1]}:"] if ends[1].isidentifier() else []
            for other in sorted(set(others) - {":".join(ends), ":"}):
                yield code.edit(faults.WRONG_PART, node, code.replace(part, other), extra=0.5)
        return
    if isinstance(part, ast.Name) and _counts_rounds(part, code):
        yield code.edit(faults.ITEM_NOT_POSITION, node, code.reduce_to(node, part))
    elif isinstance(part, ast.Name):
        yield code.edit(faults.ALREADY_AN_ITEM, node, code.reduce_to(node, part), part)
    if isinstance(part, ast.Tuple) and len(part.elts) == 2:
        yield code.edit(faults.SWAPPED, node, code.swap(*part.elts), *part.elts)
    elif code.variables.may_be(whole, _PLAIN_SEQUENCES):
        for before, after in ((":", ""), ("", ":")):
            yield code.edit(faults.WRONG_PART, node, code.wrap(part, before, after), extra=1)
        if code.variables.nests:
            for position in (0, 1):
                splices = code.wrap(node, "", f"[{position}]")
                yield code.edit(faults.WRONG_PART, node, splices)


def _joined(collection: ast.expr, item: ast.expr, code: Code) -> Iterator[Edit]:
    """`items += x` where `items += [x]` is meant."""
    sorts = code.variables.sorts(collection)
    if isinstance(item, ast.List | ast.Constant) or sorts & ARRAYS:
        return
    if code.variables.may_be(collection, LIST):
        yield code.edit(faults.BARE_ITEM, item, code.wrap(item, "[", "]"), extra=0 if sorts else 1)
    if "tuple" in sorts:
        yield code.edit(faults.BARE_ITEM, item, code.wrap(item, "(", ",)"))
    if "str" in sorts:
        yield code.edit(faults.NOT_TEXT, item, code.wrap(item, "str(", ")"))


def _literals(node: ast.List | ast.Tuple | ast.Dict, code: Code) -> Iterator[Edit]:
    items = getattr(node, "elts", [])
    if isinstance(node, ast.List):
        yield code.edit(faults.WRONG_CONTAINER, node, code.wrap(node, "tuple(", ")"), extra=1.5)
    elif not isinstance(code.parents[node], ast.Subscript):
        listed = code.listed(items)
        yield code.edit(faults.WRONG_CONTAINER, node, code.replace(node, f"[{listed}]"))
    if isinstance(node, ast.Dict):
        yield code.edit(faults.WRONG_CONTAINER, node, code.replace(node, "set()"))
    if len(items) == 1:
        yield code.edit(faults.WRAPPED, node, code.reduce_to(node, items[0]))


def _methods(call: ast.Call, method: ast.Attribute, code: Code) -> Iterator[Edit]:
    owner, name, parent = method.value, method.attr, code.parents[call]
    arguments = code.listed(call.args, call.keywords)
    if name in _IN_PLACE and not isinstance(parent, ast.Expr):
        if name in _AS_NEW_VALUE:
            text = _AS_NEW_VALUE[name].format(code.source(owner), arguments).replace(", )", ")")
            yield code.edit(faults.GIVES_NONE, call, code.replace(call, text), name, owner)
        if name == "remove":
            splices = code.wrap(call, "(", f" or {arguments})")
            yield code.edit(faults.GIVES_NONE, call, splices, name, owner, extra=1)
        if isinstance(parent, ast.Assign | ast.AugAssign):
            splices = ((code.start(parent), code.start(call), ""),)
            yield code.edit(faults.GIVES_NONE, call, splices, name, owner, extra=-0.2)
        if isinstance(parent, ast.Assign | ast.Return):
            splices = code.wrap(call, "", f" or {code.source(owner)}")
            yield code.edit(faults.GIVES_NONE, call, splices, name, owner, extra=0.5)
    if name == "remove" and len(call.args) == 1:
        items = code.source(owner)
        text = f"{items}.pop(-1 - {items}[::-1].index({arguments}))"
        yield code.edit(faults.REMOVES_FIRST, call, code.replace(call, text))
    if name == "extend" and len(call.args) == 1:
        yield code.edit(faults.BARE_ITEM, call.args[0], code.rename(method, "append"))
    if name == "append" and len(call.args) == 1:
        splices = code.rename(method, "insert") + code.wrap(call.args[0], "0, ", "")
        yield code.edit(faults.WRONG_END, call, splices, owner)
