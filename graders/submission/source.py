"""One file of a submission as top-level statements. A syntax error costs only its statement."""

import __future__

import ast
import copy
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from types import CodeType

from msgspec import Struct

from graders.model.result import Line
from graders.submission.awaiting import in_event_loop
from graders.submission.decoding import declaring_utf8
from graders.submission.outline import TOO_LARGE, CellOutline, Span, outline

_DEFINES = re.compile(
    r"\s*(?:[dD]ef|[cC]lass)\s*(\w+)|(\w+)\s*=(?!=)|(?:from|import)\b.*\b(\w+)\s*$"
)
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_IS_COROUTINE = 0x80  # `inspect.CO_COROUTINE`, without the time that importing it takes.


class Cell(Struct, eq=False):
    """A whole Python file, or one cell of a notebook."""

    file: str
    number: int | None
    lines: list[str]

    @property
    def label(self) -> str:
        return f"{self.file}, cell {self.number}" if self.number else self.file

    def line(self, number: int) -> Line:
        text = self.lines[number - 1] if 0 < number <= len(self.lines) else ""
        return Line(self.file, number, text.strip()[:200], self.number)


class Statement(Struct, eq=False):
    """A top-level statement, compiled so that it can run on its own."""

    cell: Cell
    node: ast.stmt
    code: CodeType

    @property
    def line(self) -> Line:
        return self.cell.line(self.node.lineno)

    @property
    def line_numbers(self) -> range:
        """Of all its lines, from the first decorator on."""
        node = self.node
        start = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        return range(start, min(node.end_lineno or start, len(self.cell.lines)) + 1)


class Broken(Struct):
    """Code that is not Python, and the names that it seems meant to define."""

    line: Line
    problem: str
    names: list[str]


class Source:
    """A Python file or notebook, split into the statements that compile and those that do not."""

    def __init__(self, file: str, content: bytes) -> None:
        self.file = file
        self.cells: list[Cell] = []
        self.statements: list[Statement] = []
        self.broken: list[Broken] = []
        self._flags = 0
        self.outline = outline(file, content)
        with warnings.catch_warnings(action="ignore"):
            for cell in self.outline.cells:
                self._add_cell(cell)
        if self.outline.problem or self.outline.oversized_cells:
            self._add_unread(content)

    @cached_property
    def text(self) -> str:
        """The code as plain Python, which can be imported once it is saved as UTF-8."""
        return declaring_utf8("\n".join(line for cell in self.outline.cells for line in cell.code))

    @cached_property
    def bindings(self) -> dict[str, list[Statement]]:
        """The statements that set each top-level name. Star imports are under `*`."""
        found: dict[str, list[Statement]] = {}
        for statement in self.statements:
            for name in dict.fromkeys(name for name, _ in binders(statement.node)):
                found.setdefault(name, []).append(statement)
        return found

    def _add_unread(self, content: bytes) -> None:
        """Blames what was not read for any definition that is in the file and was not found."""
        found = re.finditer(rb"(?:def|class) (\w+)", content.replace(b"\0", b""))
        names = [match[1].decode() for match in islice(found, 10_000)]
        names = [name for name in names if name not in self.bindings]
        if self.outline.problem:
            self.broken.append(Broken(Line(self.file, 1, ""), self.outline.problem, names))
        for number in self.outline.oversized_cells:
            self.broken.append(Broken(Line(self.file, 1, "", number), TOO_LARGE, names))
            names = []

    def _add_cell(self, outlined: CellOutline) -> None:
        cell = Cell(self.file, outlined.number, outlined.written)
        self.cells.append(cell)
        # Python has the last word on where statements end, so it first gets the whole cell.
        if not any(span.is_too_large for span in outlined.spans):
            whole = _parse(outlined, 0, len(outlined.code))
            if isinstance(whole, list):
                self._add_statements(cell, whole)
                return
        for span in outlined.spans:
            parsed = _parse_span(outlined, span)
            if isinstance(parsed, list):
                self._add_statements(cell, parsed)
            else:
                lines = (outlined.code[logical.start] for logical in span.logical_lines)
                self._add_broken(cell, parsed, lines)

    def _add_statements(self, cell: Cell, nodes: list[ast.stmt]) -> None:
        for node in chain.from_iterable(map(_one_import_each, nodes)):
            try:
                code = self._compile(cell, node)
            except _UNREADABLE as error:
                lines = cell.lines[node.lineno - 1 : node.end_lineno]
                self._add_broken(cell, _as_syntax_error(error, node.lineno), lines)
            else:
                self._flags |= code.co_flags & __future__.annotations.compiler_flag
                self.statements.append(Statement(cell, node, code))

    def _compile(self, cell: Cell, node: ast.stmt) -> CodeType:
        flags = self._flags | (ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if cell.number else 0)
        code: CodeType = compile(ast.Module([node], []), cell.label, "exec", flags, True)
        if code.co_flags & _IS_COROUTINE:
            body = in_event_loop(node, [name for name, _ in binders(node)])
            code = compile(ast.Module(body, []), cell.label, "exec", self._flags, True)
        return code

    def _add_broken(self, cell: Cell, error: SyntaxError, lines: Iterable[str]) -> None:
        names = [match[match.lastindex or 0] for match in map(_DEFINES.match, lines) if match]
        self.broken.append(Broken(cell.line(error.lineno or 1), error.msg, names))


def is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, ast.FunctionDef | ast.ClassDef)


def binders(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """The names that `node` sets in its own scope, each with the node that does it."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield name, node
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            yield from ((alias.asname or alias.name.partition(".")[0], node) for alias in aliases)
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
            ast.Name(name), _, ast.expr() as value
        ):
            yield name, value
        case ast.Name(name, ast.Store()):
            yield name, node
        case (
            ast.MatchAs(name=str(name))
            | ast.MatchStar(str(name))
            | ast.MatchMapping(rest=str(name))
        ):
            yield name, node
            for child in ast.iter_child_nodes(node):
                yield from binders(child)
        case ast.Lambda() | ast.Name() | ast.Constant():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from binders(child)


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    """Splits `import a, b`, as one that is missing must not take the others with it."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        for alias in node.names:
            single = copy.copy(node)
            single.names = [alias]
            yield single
    else:
        yield node


def _parse_span(cell: CellOutline, span: Span) -> list[ast.stmt] | SyntaxError:
    if span.is_too_large:
        return _as_syntax_error(SyntaxError(TOO_LARGE), cell.origins[span.start])
    return _parse(cell, span.start, span.stop)


def _parse(cell: CellOutline, start: int, stop: int) -> list[ast.stmt] | SyntaxError:
    """Parses some of a cell's code, and gives the result the line numbers that the student sees."""

    def origin(number: int) -> int:
        return cell.origins[min(start + max(number, 1), stop) - 1]

    try:
        tree = ast.parse("\n".join(cell.code[start:stop]))
    except _UNREADABLE as caught:
        error = _as_syntax_error(caught, 1)
        error.lineno = origin(error.lineno or 1)
        error.msg = re.sub(r"(?<= line )\d{1,9}", lambda n: str(origin(int(n[0]))), error.msg)
        return error.with_traceback(None)
    if start or len(cell.code) != len(cell.written):
        _renumber(tree, origin)
    return tree.body


def _renumber(tree: ast.Module, origin: Callable[[int], int]) -> None:
    for node in ast.walk(tree):
        place = vars(node)
        if "end_lineno" in place:
            first, last = origin(place["lineno"]), origin(place["end_lineno"])
            place.update(lineno=first, end_lineno=last)
            if first == last:  # Several lines may have become one, whose end must not come first.
                place["col_offset"] = min(place["col_offset"], place["end_col_offset"])


def _as_syntax_error(error: Exception, line: int) -> SyntaxError:
    """`error` as a syntax error, on `line` unless it knows its own."""
    if not isinstance(error, SyntaxError):
        error = SyntaxError("it is nested too deeply")
    error.lineno = error.lineno or line
    return error
