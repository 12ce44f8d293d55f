"""Which variables the code has, and what sort of value each expression gives.

This keeps senseless edits from being tried, such as adding 1 to a list. It only has to be right
most of the time.
"""

import ast
from collections.abc import Mapping
from functools import cache, cached_property

from msgspec import Struct

from graders.model.syntax import bound_names

# A sort is the name of a type, "array" for one of NumPy's, or "matrix" if that has several axes.
Sorts = frozenset[str]
UNKNOWN: Sorts = frozenset()
INT, FLOAT, BOOL, TEXT, LIST = (
    frozenset([name]) for name in ("int", "float", "bool", "str", "list")
)
MATRIX = frozenset(["matrix"])
ARRAYS = MATRIX | {"array"}
SEQUENCES = ARRAYS | {"list", "tuple", "str"}
COLLECTIONS = SEQUENCES | {"set", "dict"}
NUMERIC = ARRAYS | INT | FLOAT

_LITERALS: dict[type, str] = {
    ast.List: "list", ast.ListComp: "list", ast.Tuple: "tuple", ast.Set: "set", ast.SetComp: "set",
    ast.Dict: "dict", ast.DictComp: "dict", ast.JoinedStr: "str", ast.Compare: "bool",
    ast.Lambda: "function",
}  # fmt: skip
_RESULTS = {
    **{name: name for name in ("int", "float", "str", "list", "tuple", "set", "dict", "range")},
    **dict.fromkeys(("len", "count", "index", "find"), "int"),
    **dict.fromkeys(("sorted", "split"), "list"),
    **dict.fromkeys(("enumerate", "zip", "reversed", "map", "filter"), "iterator"),
}


class Context(Struct, dict=True):
    """What running the code has shown. With none of it, every edit is thought possible."""

    sorts: dict[str, Sorts] = {}  # That each variable was seen to hold.
    results: Sorts = UNKNOWN  # Of the right results.
    exceptions: list[str] = []  # That the task asks for.
    signature: str = ""
    outside: frozenset[str] = frozenset()  # Names that are defined elsewhere in the file.
    nests: bool = False  # Whether an input's items have items of their own.
    changing_lines: frozenset[int] = frozenset()  # That ran in a call which changed an input.
    prints: bool = False  # Whether what counts is what it prints.

    @cached_property
    def is_numeric(self) -> bool:
        """Whether the code works out a formula, and does not just count or rearrange."""
        return any(sorts & (ARRAYS | FLOAT) for sorts in [self.results, *self.sorts.values()])


class Variables:
    """The variables of some code, by function, and the sorts of its expressions."""

    def __init__(
        self, tree: ast.Module, parents: Mapping[ast.AST, ast.AST], context: Context
    ) -> None:
        self._parents = parents
        self._seen = dict(context.sorts)
        self.sorts = cache(self._sorts)
        self._by_scope: dict[ast.AST, dict[str, int]] = {}  # With the line that first sets each.
        self.top_level = self._by_scope[tree] = {}
        self.functions = [each.name for each in tree.body if isinstance(each, ast.FunctionDef)]
        self.everywhere = bound_names(tree)  # Whatever the scope.
        self.nests = context.nests
        self.has_matrices = any(sorts >= MATRIX for sorts in context.sorts.values())
        for node, parent in parents.items():
            if name := _name_set_by(node):
                scope = self._by_scope.setdefault(self.scope_of(node), {})
                scope.setdefault(name, node.lineno)  # type: ignore[attr-defined]
                if name not in self._seen:  # The code may have failed before it got this far.
                    self._seen[name] = self._sorts_set_by(parent, node)

    def scope_of(self, node: ast.AST) -> ast.AST:
        """The function that `node` is in, or else the module."""
        while node in self._parents:
            node = self._parents[node]
            if isinstance(node, ast.FunctionDef):
                break
        return node

    def around(self, node: ast.AST) -> dict[str, int]:
        """The variables of the function that `node` is in, with the line that first sets each."""
        scope = self.scope_of(node)
        is_nested = isinstance(self.scope_of(scope), ast.FunctionDef)
        own = self._by_scope.get(scope, {})
        return self.around(scope) | own if is_nested else own

    def named(self, node: ast.AST, among: Sorts) -> list[str]:
        """The variables around `node` that may be of one of these sorts."""
        return [name for name in self.around(node) if may_be(self.of_name(name), among)]

    def parameters(self, node: ast.AST, among: Sorts) -> list[str]:
        """As `named`, for the parameters alone."""
        scope = self.scope_of(node)
        names = [each.arg for each in scope.args.args] if isinstance(scope, ast.FunctionDef) else []
        return [name for name in names if may_be(self.of_name(name), among)]

    def of_name(self, name: str) -> Sorts:
        return self._seen.get(name, UNKNOWN)

    def may_be(self, node: ast.expr, among: Sorts) -> bool:
        return may_be(self.sorts(node), among)

    def _sorts_set_by(self, statement: ast.AST, target: ast.AST) -> Sorts:
        match statement:
            case ast.Assign([first], value) if first is target:
                return self._sorts(value)
            case ast.For(iter=ast.Call(ast.Name("range"))):
                return INT
        return UNKNOWN

    def _sorts(self, node: ast.expr) -> Sorts:
        match node:
            case ast.Name(name):
                return self.of_name(name)
            case ast.Constant(value):
                return frozenset([type(value).__name__])
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _RESULTS:
                return frozenset([_RESULTS[name]])
            case ast.UnaryOp(ast.Not()):
                return BOOL
            case ast.UnaryOp(operand=value) | ast.Subscript(value, ast.Slice()):
                return self._sorts(value)
            case ast.Attribute(value, "T") | ast.Call(ast.Attribute(value, "copy")):
                return self._sorts(value)
            case ast.BinOp(left, operator, right):
                return _combined(self._sorts(left), self._sorts(right), operator)
        return frozenset([_LITERALS[type(node)]]) if type(node) in _LITERALS else UNKNOWN


def may_be(sorts: Sorts, among: Sorts) -> bool:
    return not sorts or not among or not sorts.isdisjoint(among)


def _combined(left: Sorts, right: Sorts, operator: ast.operator) -> Sorts:
    if isinstance(operator, ast.MatMult):
        return UNKNOWN
    if collections := (left | right) & COLLECTIONS:
        return collections
    if isinstance(operator, ast.Div) and left and right:
        return FLOAT
    return left | right if left and right else UNKNOWN


def _name_set_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
    return None
