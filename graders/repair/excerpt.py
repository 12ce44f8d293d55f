"""What a repair may edit of a student's file, as one text, and the way back to the file."""

import ast
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from graders.edits.edit import Edit, applied
from graders.model.result import Line
from graders.submission import notebook
from graders.submission.source import Cell, Statement

MAX_CHARACTERS = 20_000
_EDITABLE = ast.FunctionDef | ast.ClassDef | ast.Assign


class Excerpt:
    """Some top-level statements of one file, one below the other."""

    def __init__(self, statements: Iterable[Statement]) -> None:
        self.text = ""
        self._places: list[tuple[Cell, int]] = []  # For each line of the text.
        self._parts: list[tuple[Cell, range, range]] = []  # With its lines there and its text here.
        for statement in statements:
            lines = statement.line_numbers
            text = "".join(f"{statement.cell.lines[number - 1]}\n" for number in lines)
            if len(self.text) + len(text) <= MAX_CHARACTERS and _stands_alone(statement, text):
                here = range(len(self.text), len(self.text) + len(text))
                self._parts.append((statement.cell, lines, here))
                self._places += [(statement.cell, number) for number in lines]
                self.text += text

    def line(self, number: int) -> Line:
        """The student's line for a line of the text."""
        cell, own_number = self._places[number - 1]
        return cell.line(own_number)

    def mended_file(self, content: bytes, edits: Sequence[Edit]) -> str:
        """The whole file, given as `content`, with the edits made."""
        cells: dict[Cell, list[str]] = {}
        for cell, lines, here in reversed(self._parts):  # So that line numbers stay true.
            own = [_within(edit, here) for edit in edits]
            mended = applied(self.text[here.start : here.stop], own).removesuffix("\n")
            if any(edit.splices for edit in own):
                cell_lines = cells.setdefault(cell, list(cell.lines))
                cell_lines[lines.start - 1 : lines.stop - 1] = [mended]
        texts = {cell.number or 0: "\n".join(lines) for cell, lines in cells.items()}
        if 0 not in texts:
            return notebook.with_cells(content, texts)
        return texts[0].replace("\n", "\r\n") if b"\r\n" in content else texts[0]


def _stands_alone(statement: Statement, text: str) -> bool:
    """Whether its lines are plain Python and hold nothing else, such as a notebook's magics."""
    if not isinstance(statement.node, _EDITABLE):
        return False
    try:
        return len(ast.parse(text).body) == 1
    except (SyntaxError, ValueError, RecursionError):
        return False


def _within(edit: Edit, part: range) -> Edit:
    """The share of an edit that falls in one part of the text, counted from that part's start."""
    splices = tuple(
        (start - part.start, end - part.start, text)
        for start, end, text in edit.splices
        if start in part
    )
    return replace(edit, splices=splices)
