"""Words a repair for the student: the lines and the ideas, but never the edits."""

from collections.abc import Sequence

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding
from graders.diagnose.numbers import related_numbers
from graders.edits import faults
from graders.edits.edit import Edit
from graders.model.result import Line
from graders.model.values import Table
from graders.repair.excerpt import Excerpt

# These say little about the inputs that go wrong, so what the failing cases share is added.
_ON_SOME_INPUTS = {
    fault.id
    for fault in (
        faults.MISSING_RETURN, faults.WRONG_RETURN, faults.NEEDLESS_BRANCH, faults.NEEDLESS_TEST,
        faults.EXTRA_CONDITION, faults.EXTRA_STATEMENT, faults.WRONG_TEST, faults.OFF_BY_ONE,
    )
}  # fmt: skip
# These do not explain why a call raises, so what its exception means is added.
_SILENT_ON_EXCEPTIONS = {
    fault.id
    for fault in (faults.EXTRA_CALL, faults.WRONG_PART, faults.WRONG_RESULT, faults.WRONG_FUNCTION)
}
# Findings that say more of these faults than their own ideas do, and so follow those.
_DETAILS = {
    "swapped-outputs": [faults.SWAPPED],
    "wrong-type": [faults.WRONG_TYPE, faults.EXTRA_CALL, faults.WRONG_CONTAINER],
    "broadcasting": [faults.WRONG_SHAPE],
    "column-shape": [faults.WRONG_SHAPE],
    "letter-case": [faults.WRONG_TEXT],
    "spacing": [faults.WRONG_TEXT],
    "missing-exception": [faults.UNHANDLED_EMPTY, faults.UNHANDLED_ZERO, faults.WRONG_EXCEPTION],
    "wrong-exception": [faults.UNHANDLED_EMPTY, faults.UNHANDLED_ZERO, faults.WRONG_EXCEPTION],
    "returned-exception": [faults.UNHANDLED_EMPTY, faults.UNHANDLED_ZERO],
}
# Findings that hold whatever the repair is. Its sentences follow theirs.
_SAID_FIRST = ("fix-first", "never-ends", "stopped-memory", "stopped-size")
# Findings that further calls have proved, and that say more than an edit could.
_PROVED_CAUSES = ("integer-arrays", "swapped-arguments", "fixed-scale")


def located(
    edits: Sequence[Edit], excerpt: Excerpt, earlier: Finding | None, evidence: Evidence
) -> Finding:
    """The finding for a repair. `earlier` is what the outcomes alone suggested."""
    ideas = _ideas_by_line(edits)
    numbers = sorted({*ideas, *(number for edit in edits for number in edit.further_lines)})
    lines = [excerpt.line(number) for number in numbers]
    text = " ".join(f"{_place(excerpt.line(number))}: {idea}" for number, idea in ideas.items())
    is_one_fault = len({edit.fault.id for edit in edits}) == 1
    known = evidence.exercise.mistakes
    is_about_table = isinstance(evidence.first.want, Table)  # Few edits know of labels and rows.
    if earlier and earlier.id not in known and (earlier.id in _SAID_FIRST or is_about_table):
        return Finding(earlier.id, f"{earlier.text} {text}", earlier.row, lines)
    if earlier and (earlier.id in known or (earlier.id in _PROVED_CAUSES and is_one_fault)):
        return Finding(earlier.id, earlier.text, earlier.row, lines)
    if earlier and is_one_fault and _adds_to(edits[0], earlier, evidence):
        return Finding(earlier.id, f"{text} {earlier.text}", earlier.row, lines)
    fault = edits[0].fault.id
    if is_one_fault and fault in _ON_SOME_INPUTS:
        text += only(evidence)
    return Finding(fault, text, None, lines)


def _adds_to(edit: Edit, earlier: Finding, evidence: Evidence) -> bool:
    """Whether a finding, such as "3 times too large", says more than the edit's idea."""
    if edit.fault is faults.EXTRA_STATEMENT:  # Its own idea does not say what the harm is.
        return True
    if edit.fault.id in _SILENT_ON_EXCEPTIONS and evidence.first.outcome.raised:
        return True
    if earlier.id in _DETAILS:
        return edit.fault in _DETAILS[earlier.id]
    relation = related_numbers(evidence)
    return relation is not None and relation.id == earlier.id


def _ideas_by_line(edits: Sequence[Edit]) -> dict[int, str]:
    """In the order of the lines. A fault that was made twice in a row is explained once."""
    ideas: dict[int, list[str]] = {}
    last: Edit | None = None
    for edit in sorted(edits, key=lambda edit: (edit.line, edit.splices)):
        own = ideas.setdefault(edit.line, [])
        if not last or (last.fault.idea, last.quotes[1:]) != (edit.fault.idea, edit.quotes[1:]):
            own.append(edit.idea)
        elif last.idea != edit.idea:
            own.append(f"the same goes for `{edit.quotes[0]}`.")
        elif last.line != edit.line:
            own.append("the same goes for this line.")
        last = edit
    return {line: " Also, ".join(dict.fromkeys(own)) for line, own in ideas.items()}


def _place(line: Line) -> str:
    return f"Cell {line.cell}, line {line.number}" if line.cell else f"Line {line.number}"
