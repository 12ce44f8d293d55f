"""The code that is to be edited: where its nodes lie in the text, and splices that change them."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from graders.edits.edit import Edit, Splices
from graders.edits.faults import Fault
from graders.edits.variables import Context, Variables

Node = ast.expr | ast.stmt
Loop = ast.For | ast.While
_NEVER_EDITED = {
    "annotation", "returns", "exc", "msg", "decorator_list", "format_spec", "ctx", "op", "ops",
}  # fmt: skip
_ATOMS = (
    ast.Name | ast.Constant | ast.Call | ast.Attribute | ast.Subscript | ast.JoinedStr
    | ast.List | ast.Set | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
)  # fmt: skip
_LONGEST_QUOTE = 60


class Code:
    """Some Python, whose text ends with a line break. Raises SyntaxError."""

    def __init__(self, text: str, context: Context | None = None) -> None:
        self.text, self.context = text, context or Context()
        self.tree = ast.parse(text)
        self._lines = text.split("\n")
        self._line_starts = [0, 0, *accumulate(len(line) + 1 for line in self._lines)]
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes: list[Node] = []  # All that can affect a result, in written order.
        self._gather(self.tree)

    def _gather(self, parent: ast.AST) -> None:
        for field, value in ast.iter_fields(parent):
            for node in value if isinstance(value, list) else [value]:
                if not isinstance(node, ast.AST) or field in _NEVER_EDITED:
                    continue
                self.parents[node] = parent
                if not is_inert(node) and self._has_true_place(node, parent):
                    if isinstance(node, Node) and not isinstance(node, ast.FormattedValue):
                        self.nodes.append(node)
                    self._gather(node)

    def _has_true_place(self, node: ast.AST, parent: ast.AST) -> bool:
        """Python 3.11 misplaces the parts of an f-string."""
        if isinstance(parent, ast.FormattedValue) and isinstance(node, ast.expr):
            return self.source(node).replace(" ", "") == ast.unparse(node).replace(" ", "")
        return not (isinstance(parent, ast.JoinedStr) and isinstance(node, ast.Constant))

    @cached_property
    def variables(self) -> Variables:
        return Variables(self.tree, self.parents, self.context)

    def uses(self, node: ast.Name) -> list[ast.Name]:
        """Every mention of the same name in its function, in written order."""
        return self._mentions[self.variables.scope_of(node), node.id]

    @cached_property
    def _mentions(self) -> dict[tuple[ast.AST, str], list[ast.Name]]:
        found: dict[tuple[ast.AST, str], list[ast.Name]] = {}
        for node in self.nodes:
            if isinstance(node, ast.Name):
                found.setdefault((self.variables.scope_of(node), node.id), []).append(node)
        return found

    # Where things are.

    def start(self, node: Node | ast.keyword | ast.arg) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Node | ast.keyword | ast.arg) -> int:
        return self._offset(node.end_lineno or 0, node.end_col_offset or 0)

    def _offset(self, line: int, column: int) -> int:
        text = self._lines[line - 1]
        if not text.isascii():  # Python counts a column in bytes.
            column = len(text.encode()[:column].decode(errors="ignore"))
        return self._line_starts[line] + column

    def source(self, node: Node | ast.keyword) -> str:
        return self.text[self.start(node) : self.end(node)]

    def operand(self, node: ast.expr) -> str:
        """Its source, in brackets if an operator beside it could split it."""
        return self.source(node) if isinstance(node, _ATOMS) else f"({self.source(node)})"

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes around `node` from the inside out, up to its function."""
        while node in self.parents and not isinstance(node, ast.FunctionDef):
            node = self.parents[node]
            yield node

    def loops_around(self, node: ast.stmt) -> list[Loop]:
        """From the inside out. A loop's `else` is not in the loop."""
        around = (each for each in self.ancestors(node) if isinstance(each, Loop))
        return [loop for loop in around if node.lineno <= (loop.body[-1].end_lineno or 0)]

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements among which it stands."""
        blocks = (value for _, value in ast.iter_fields(self.parents[statement]))
        return next(each for each in blocks if isinstance(each, list) and statement in each)

    def indentation(self, statement: ast.stmt) -> str | None:
        """None if other code stands before it on its line."""
        before = self.text[self._line_starts[statement.lineno] : self.start(statement)]
        return None if before.strip() else before

    def is_called(self, node: ast.expr) -> bool:
        parent = self.parents[node]
        return isinstance(parent, ast.Call) and parent.func is node

    def is_elif(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.If) and self.text.startswith("elif", self.start(statement))

    # Edits. Where a change cannot be written, the methods below give no splices.

    def edit(
        self, fault: Fault, node: Node, splices: Splices, *quotes: Node | str, extra: float = 0
    ) -> Edit:
        """An edit for a fault at `node`, which is quoted unless there are other `quotes`."""
        texts = map(self._quote, quotes or [node])
        # Python reports the first line of a statement, and not always the others.
        statement = next(
            each for each in [node, *self.ancestors(node)] if isinstance(each, ast.stmt)
        )
        lines_run = (node.lineno, statement.lineno)
        return Edit(fault, node.lineno, splices, fault.cost + extra, tuple(texts), lines_run)

    def _quote(self, piece: Node | str) -> str:
        text = (piece if isinstance(piece, str) else self.source(piece)).replace("`", "'")
        return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 4]} ..."

    def replace(self, node: Node | ast.keyword, text: str) -> Splices:
        return ((self.start(node), self.end(node), text),)

    def wrap(self, node: Node, before: str, after: str) -> Splices:
        start, end = self.start(node), self.end(node)
        return (start, start, before), (end, end, after)

    def extend(self, node: ast.expr, before: str = "", after: str = "") -> Splices:
        """Applies an operator, as in `-x` or `x + 1`, with the brackets that this needs."""
        if not isinstance(node, _ATOMS):
            before, after = f"{before}(", f"){after}"
        if self._is_operand(node):
            before, after = f"({before}", f"{after})"
        return self.wrap(node, before, after)

    def reduce_to(self, node: ast.expr, part: ast.expr) -> Splices:
        """Leaves only a part of an expression. The part itself can still be edited."""
        is_safe = isinstance(part, _ATOMS) or not self._is_operand(node)
        is_safe |= bool(self.without_brackets(node))
        before, after = ("", "") if is_safe and part.lineno == part.end_lineno else ("(", ")")
        return (self.start(node), self.start(part), before), (self.end(part), self.end(node), after)

    def without_brackets(self, node: ast.expr) -> Splices:
        start, end = self.start(node), self.end(node)
        is_enclosed = self.text[start - 1] == "(" and self.text[end] == ")"
        return ((start - 1, start, ""), (end, end + 1, "")) if is_enclosed else ()

    def _is_operand(self, node: ast.expr) -> bool:
        parent = self.parents[node]
        is_base = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
        return is_base or isinstance(parent, ast.BinOp | ast.UnaryOp)

    def swap(self, first: ast.expr, second: ast.expr) -> Splices:
        are_operands = self._is_operand(first)
        texts = [
            self.operand(each) if are_operands else self.source(each) for each in (first, second)
        ]
        return self.replace(first, texts[1]) + self.replace(second, texts[0])

    def replace_between(self, left: ast.expr, right: ast.expr, operator: str) -> Splices:
        """Replaces the operator that stands between two operands."""
        gap = re.sub("#.*", lambda comment: " " * len(comment[0]), self.gap(left, right))
        found = re.search(r"[^\s()\\]+(\s+(not|in)\b)?", gap)
        assert found
        if operator[0].isalpha() and not found[0][0].isalpha():
            operator = f" {operator} "  # `a==b` has no spaces to keep a word apart.
        return ((self.end(left) + found.start(), self.end(left) + found.end(), operator),)

    def gap(self, left: Node, right: Node) -> str:
        return self.text[self.end(left) : self.start(right)]

    def rename(self, function: ast.Name | ast.Attribute, name: str) -> Splices:
        """Replaces the last word of `np.sum` or `sum`."""
        end = self.end(function)
        return ((end - len(last_word(function)), end, name),)

    def listed(self, *groups: Iterable[ast.expr | ast.keyword]) -> str:
        """Arguments or items, with commas between them."""
        return ", ".join(self.source(node) for group in groups for node in group)

    def add_argument(self, call: ast.Call, text: str) -> Splices:
        closing = self.end(call) - 1
        needs_comma = not self.text[:closing].rstrip().endswith(("(", ","))
        return ((closing, closing, f", {text}" if needs_comma else text),)

    def insert_before(self, statement: ast.stmt, text: str) -> Splices:
        if (indentation := self.indentation(statement)) is None:
            return ()
        start = self._line_starts[statement.lineno]
        return ((start, start, _indented(text, indentation)),)

    def insert_after(self, statement: ast.stmt, text: str) -> Splices:
        if (indentation := self.indentation(statement)) is None:
            return ()
        # Before the line break, so that it counts as part of the same top-level statement.
        end = self._line_starts[(statement.end_lineno or 0) + 1] - 1
        return ((end, end, "\n" + _indented(text, indentation).removesuffix("\n")),)

    def delete(self, statement: ast.stmt) -> Splices:
        """Removes its lines, and an `else:` that would be left empty. If need be, `pass` stays."""
        block, parent = self.block_of(statement), self.parents[statement]
        first, last = statement.lineno, statement.end_lineno or 0
        is_alone = self.indentation(statement) is not None and not any(
            other is not statement and other.lineno == last for other in block
        )
        if is_alone and len(block) == 1 and isinstance(parent, ast.If) and block is parent.orelse:
            first = (parent.body[-1].end_lineno or 0) + 1
        elif not is_alone or len(block) == 1:
            return self.replace(statement, "pass")
        return ((self._line_starts[first] - 1, self._line_starts[last + 1] - 1, ""),)

    def move(self, statement: ast.stmt, to: Splices) -> Splices:
        """`to` inserts its `dedented` text."""
        return to and self.delete(statement) + to

    def move_below(self, statement: ast.stmt, outer: ast.stmt) -> Splices:
        """Takes a statement out of one that holds it. If it can, it leaves its text in place."""
        block, parent = self.block_of(statement), self.parents[statement]
        dedent = self.indent([statement], self.indentation(outer))
        if dedent and statement.end_lineno == outer.end_lineno:
            if len(block) > 1:
                return dedent
            if isinstance(parent, ast.If) and block is parent.orelse:
                else_starts = self._line_starts[(parent.body[-1].end_lineno or 0) + 1]
                return ((else_starts, self._line_starts[statement.lineno], ""), *dedent)
        return self.move(statement, self.insert_after(outer, self.dedented(statement)))

    def indent(self, statements: list[ast.stmt], new: str | None) -> Splices:
        """Gives some statements in a row another indentation."""
        old = self.indentation(statements[0])
        if old is None or new is None:
            return ()
        lines = range(statements[0].lineno, (statements[-1].end_lineno or 0) + 1)
        starts = [self._line_starts[n] for n in lines if self._lines[n - 1].startswith(old)]
        return tuple((start, start + len(old), new) for start in starts)

    def dedented(self, statement: ast.stmt) -> str:
        return self.source(statement).replace(f"\n{self.indentation(statement) or ''}", "\n")


def _indented(text: str, indentation: str) -> str:
    return "".join(f"{indentation}{line}\n" for line in text.split("\n"))


def last_word(function: ast.expr) -> str:
    """`sum` for `sum`, `np.sum` and `x.sum`."""
    return function.id if isinstance(function, ast.Name) else getattr(function, "attr", "")


def is_inert(node: ast.AST) -> bool:
    """Whether it has no bearing on any result, like a docstring or a file's demo code."""
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False
