"""One edit, and how edits are applied to a text."""

import ast
from collections.abc import Iterable, Sequence

from msgspec import Struct

from graders.edits.faults import Fault

Splice = tuple[int, int, str]  # Replaces the characters from a start up to an end with a text.
Splices = tuple[Splice, ...]


class Edit(Struct, eq=False):
    """One change, and the fault that it would mend."""

    fault: Fault
    line: int  # Where the fault is.
    splices: Splices
    cost: float  # The fault's, or more if this is a rare form of it.
    quotes: tuple[str, ...] = ()  # Pieces of the code as it stands, for the fault's sentence.
    lines_run: tuple[int, ...] = ()  # It can mend only a call that runs one of these, if any.
    further_lines: tuple[int, ...] = ()  # Where it makes the same change again.

    def also_at(self, nodes: Iterable[ast.stmt | ast.expr]) -> "Edit":
        self.further_lines = tuple(sorted({node.lineno for node in nodes} - {self.line}))
        return self

    def run_by(self, lines: tuple[int, ...]) -> "Edit":
        self.lines_run = lines
        return self

    @property
    def idea(self) -> str:
        """What is wrong, without the cure."""
        return self.fault.idea.format(*(" ".join(quote.split()) for quote in self.quotes))

    def clashes_with(self, other: "Edit") -> bool:
        return other is self or any(
            start < other_end and other_start < end
            for start, end, _ in self.splices
            for other_start, other_end, _ in other.splices
        )


Edits = tuple[Edit, ...]


def applied(text: str, edits: Iterable[Edit]) -> str:
    """`text` with edits that do not clash."""
    pieces: list[str] = []
    done = 0
    for start, end, new in _in_order(edits):
        pieces += (text[done:start], new)
        done = end
    return "".join(pieces) + text[done:]


def origins(text: str, edits: Sequence[Edit]) -> list[int]:
    """For each line of the edited text, the number of the line of `text` that it comes from."""
    numbers, done, line = [1], 0, 1
    for start, end, new in [*_in_order(edits), (len(text), len(text), "")]:
        kept = text.count("\n", done, start)
        numbers += range(line + 1, line + kept + 1)
        line += kept
        numbers += [line] * new.count("\n")
        line += text.count("\n", start, end)
        done = end
    return numbers


def _in_order(edits: Iterable[Edit]) -> list[Splice]:
    splices = [splice for edit in edits for splice in edit.splices]
    splices.sort(key=lambda splice: splice[:2])
    return splices
