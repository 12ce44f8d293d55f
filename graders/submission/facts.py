"""What one top-level statement reads, changes and imports, as far as reading it can tell."""

import ast
import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from types import CodeType

from graders.submission.source import Statement

# With these, code can get at a function without naming it.
LOOKUPS = {"getattr", "eval", "exec", "vars", "globals", "modules", "attrgetter"}
LOOKUPS |= {"import_module", "__import__", "__dict__", "__getattribute__", "__builtins__"}
_RUN_AT_ONCE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
_BUILT_IN_FINDERS = {"eval", "exec", "globals"}
_FINDERS = {"__subclasses__", "__init_subclass__", "get_type_hints", "getmembers", "__main__"}
_READING_FUNCTIONS = {"len", "range", "print", "isinstance", "str", "int", "float", "abs", "round"}
_READING_METHODS = {"keys", "count", "index", "copy", "join", "split", "format", "mean", "sum"}


class Facts:
    """Each is worked out on first use, as most statements of a long notebook are never needed."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.statement.node))

    @cached_property
    def _codes(self) -> list[tuple[CodeType, bool]]:
        """Its compiled parts, each with whether it is inside a function."""
        found = [(self.statement.code, False)]
        for code, is_inside in found:
            for inner in code.co_consts:
                if isinstance(inner, CodeType):
                    is_function = bool(inner.co_flags & inspect.CO_OPTIMIZED)
                    waits = is_function and inner.co_name not in _RUN_AT_ONCE
                    found.append((inner, is_inside or waits))
        return found

    @cached_property
    def words(self) -> set[str]:
        """Every global name and attribute in it, and every module that it imports."""
        return {name for code, _ in self._codes for name in code.co_names}

    @cached_property
    def strings(self) -> set[str]:
        return {text for code, _ in self._codes for text in code.co_consts if type(text) is str}

    @cached_property
    def _read(self) -> set[str]:
        updated = {node.target for node in self.nodes if isinstance(node, ast.AugAssign)}
        names = (node for node in self.nodes if isinstance(node, ast.Name))
        return {name.id for name in names if not isinstance(name.ctx, ast.Store) or name in updated}

    def _reads(self, inside: bool) -> set[str]:
        # A function's local variables are not among its code's names.
        names = (code.co_names for code, is_inside in self._codes if is_inside == inside)
        return self._read & set().union(*names)

    @cached_property
    def reads_now(self) -> set[str]:
        """The top-level names that running it reads."""
        is_definition = isinstance(self.statement.node, ast.FunctionDef | ast.ClassDef)
        # A lambda in any other statement may well be called on the spot.
        at_once = set() if is_definition else self.reads_later
        return self._reads(inside=False) | at_once | self._named_in_fields()

    def _named_in_fields(self) -> set[str]:
        """A dataclass looks up `ClassVar` and its like, even in a hint that is left as text."""
        hints = (node.annotation for node in self.nodes if isinstance(node, ast.AnnAssign))
        texts = (
            (ast.unparse(hint) for hint in hints)
            if isinstance(self.statement.node, ast.ClassDef)
            else ()
        )
        return {word for text in texts for word in re.findall(r"\w+", text)}

    @cached_property
    def reads_later(self) -> set[str]:
        """The top-level names that the functions in it read when they are called."""
        return self._reads(inside=True)

    @cached_property
    def looks_around(self) -> bool:
        """Whether it may find top-level names or classes without naming them, as `eval` does."""
        reads_modules = {"sys", "modules"} <= self.words
        return reads_modules or bool(self.words & _FINDERS or self._read & _BUILT_IN_FINDERS)

    @cached_property
    def stores_into(self) -> set[str]:
        """The names whose items or attributes it assigns, as in `table[key] = 1`."""
        targets: list[ast.AST] = []
        for node in self.nodes:
            match node:
                case ast.Attribute(ctx=ast.Store() | ast.Del()):
                    targets.append(node)
                case ast.Subscript(ctx=ast.Store() | ast.Del()):
                    targets.append(node)
                case ast.Call(ast.Name("setattr"), [target, *_]):
                    targets.append(target)
        return {name for name in map(root_name, targets) if name}

    @cached_property
    def assigns_globally(self) -> set[str]:
        return {name for node in self.nodes if isinstance(node, ast.Global) for name in node.names}

    @cached_property
    def calls(self) -> list[ast.Call]:
        return [node for node in self.nodes if isinstance(node, ast.Call)]

    @cached_property
    def may_change(self) -> set[str]:
        """The names whose values it stores into, calls a method of, or passes to a function."""
        calls = [call for call in self.calls if not _only_reads(call)]
        receivers = (call.func for call in calls if isinstance(call.func, ast.Attribute))
        arguments = (argument for call in calls for argument in [*call.args, *call.keywords])
        return self.stores_into | {
            name for name in map(root_name, [*receivers, *arguments]) if name
        }

    @cached_property
    def imports(self) -> set[str]:
        """The full names of all that it imports, at any depth. Relative imports are left out."""
        return set(self._imports())

    def _imports(self) -> Iterator[str]:
        for node in self.nodes:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _only_reads(call: ast.Call) -> bool:
    match call.func:
        case ast.Name(name):
            return name in _READING_FUNCTIONS
        case ast.Attribute(_, name):
            return name in _READING_METHODS
    return False


def root_name(node: ast.AST) -> str | None:
    """`a` for `a.b[0].c()`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.keyword | ast.Starred):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None
