"""Reads a student's file for what a call that is pasted below it may rely on, and must avoid."""

import ast
import dis
from collections.abc import Mapping
from types import CodeType

from graders.model.syntax import parameters
from graders.model.values.writing import Surroundings
from graders.submission.source import Source


def surroundings_of(source: Source, given: Mapping[str, bytes], has_objects: bool) -> Surroundings:
    """`given` are the course's files. They are parsed only if the call `has_objects` to make."""
    modules = {path[:-3].replace("/", "."): path for path in given if path.endswith(".py")}
    found = Surroundings(
        defined=set(source.bindings), read=_GlobalReads(source), given_modules=set(modules)
    )
    for name, statements in source.bindings.items():
        if len(meanings := {_imported(each.node) for each in statements}) == 1:
            found.imports |= dict.fromkeys(filter(None, meanings), name)
        if all(_takes_keywords(each.node) for each in statements):
            lists = {parameters(each.node) for each in statements}  # type: ignore[arg-type]
            if len(lists) == 1:
                found.keywords[name] = lists.pop()
    if has_objects:
        for file in [*(Source(path, given[path]) for path in modules.values()), source]:
            for statement in file.statements:
                if isinstance(statement.node, ast.ClassDef):
                    found.constructors[statement.node.name] = _stored_arguments(statement.node)
    return found


class _GlobalReads:
    """The top-level names that a file's functions read. Each is looked for when it is asked for."""

    def __init__(self, source: Source) -> None:
        self._codes = [statement.code for statement in source.statements]
        for code in self._codes:
            self._codes += [each for each in code.co_consts if isinstance(each, CodeType)]

    def __contains__(self, name: object) -> bool:
        return any(
            each.opname == "LOAD_GLOBAL" and each.argval == name
            for code in self._codes
            if name in code.co_names  # Attributes are listed there too.
            for each in dis.get_instructions(code)
        )


def _imported(node: ast.stmt) -> str | None:
    """The dotted name of what a statement imports. A source has one import to a statement."""
    match node:
        case ast.Import([alias]) if alias.asname or "." not in alias.name:
            return alias.name
        case ast.ImportFrom(str(module), [alias], 0):
            return f"{module}.{alias.name}"
    return None


def _takes_keywords(node: ast.stmt) -> bool:
    """A decorator may put a function with other parameters in its place."""
    return isinstance(node, ast.FunctionDef) and not (node.decorator_list or node.args.posonlyargs)


def _stored_arguments(cls: ast.ClassDef) -> set[str]:
    """The fields of a class whose constructor only stores its arguments. Otherwise none."""
    methods = {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}
    if cls.bases or methods.keys() & {"__post_init__", "__new__", "__setattr__"}:
        return set()
    if constructor := methods.get("__init__"):
        names = parameters(constructor)
        stored = [pair for node in constructor.body for pair in _assignments(node)]
        is_plain = sorted(stored) == sorted((f"{names[0]}.{name}", name) for name in names[1:])
        return set(names[1:]) if is_plain and _takes_keywords(constructor) else set()
    is_dataclass = any("dataclass" in ast.unparse(node) for node in cls.decorator_list)
    if not is_dataclass or "init=" in ast.unparse(cls):
        return set()
    return {ast.unparse(node.target) for node in cls.body if isinstance(node, ast.AnnAssign)}


def _assignments(node: ast.stmt) -> list[tuple[str, str]]:
    """Each target of a statement with its value. A docstring has none."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return list(zip(map(ast.unparse, targets), map(ast.unparse, values), strict=False))
        case ast.Assign([target], value):
            return [(ast.unparse(target), ast.unparse(value))]
        case ast.Expr(ast.Constant()):
            return []
    return [("", "something else")]
