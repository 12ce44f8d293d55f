"""Words a repair for the student: the lines and the ideas, but never the edits."""

from collections.abc import Sequence
from itertools import groupby

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding
from graders.edits import faults
from graders.edits.edit import Edit
from graders.model.result import Line
from graders.repair.listing import Listing

# These say little about the inputs that go wrong, so what the failing cases share is added.
_VAGUE = {
    fault.id
    for fault in (
        faults.MISSING_RETURN, faults.WRONG_RETURN, faults.NEEDLESS_BRANCH, faults.NEEDLESS_TEST,
        faults.EXTRA_CONDITION, faults.EXTRA_STATEMENT, faults.WRONG_TEST, faults.OFF_BY_ONE,
    )
}  # fmt: skip


def located(
    edits: Sequence[Edit], listing: Listing, earlier: Finding | None, evidence: Evidence
) -> Finding:
    """The finding for a repair. `earlier` is what the outcomes alone suggested."""
    in_order = sorted(edits, key=lambda edit: edit.line)
    ideas = {
        number: " Also, ".join(dict.fromkeys(edit.idea for edit in group))
        for number, group in groupby(in_order, lambda edit: edit.line)
    }
    lines = [listing.line(number) for number in ideas]
    if earlier and earlier.id in evidence.exercise.mistakes:
        return Finding(earlier.id, earlier.text, earlier.row, lines)
    text = " ".join(f"{_place(listing.line(number))}: {idea}" for number, idea in ideas.items())
    if len(edits) == 1 and edits[0].fault.id in _VAGUE:
        text += only(evidence)
    return Finding(edits[0].fault.id, text, None, lines)


def _place(line: Line) -> str:
    return f"Cell {line.cell}, line {line.number}" if line.cell else f"Line {line.number}"
