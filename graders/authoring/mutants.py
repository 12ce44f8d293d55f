"""Small faults planted in a reference solution, one at a time."""

import difflib

from msgspec import Struct

from graders.edits import edits_of, faults
from graders.edits.code import Code
from graders.edits.edit import applied

MAX_MUTANTS = 200
# An edit that mends one of these plants it, too. Most others would leave a right solution right.
_PLANTED = {
    faults.BOUNDARY, faults.REVERSED_TEST, faults.AND_OR, faults.WRONG_OPERATOR, faults.MINUS_SIGN,
    faults.WRONG_TRUTH, faults.WRONG_NUMBER, faults.WRONG_CONSTANT, faults.OTHER_TEXT,
    faults.WRONG_FUNCTION, faults.EXTRA_CALL, faults.SWAPPED_ARGUMENTS, faults.EXTRA_OPTION,
    faults.EXTRA_STATEMENT, faults.NEEDLESS_BRANCH, faults.WRONG_JUMP, faults.SUM_OR_MEAN,
}  # fmt: skip


class Mutant(Struct):
    source: str
    line: int
    diff: str


def mutants(solution: str) -> list[Mutant]:
    """Up to MAX_MUTANTS, spread over the file."""
    text = f"{solution.rstrip()}\n"
    planted = edits_of(Code(text), among=_PLANTED)
    found = {text: Mutant(text, 0, "")}
    for edit in sorted(planted, key=lambda edit: edit.line):
        source = applied(text, [edit])
        found.setdefault(source, Mutant(source, edit.line, _diff(text, source)))
    changed = list(found.values())[1:]
    return changed[:: len(changed) // MAX_MUTANTS + 1]


def _diff(before: str, after: str) -> str:
    lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm=""))
    return "\n".join(f"{line[0]} {line[1:].strip()}" for line in lines[2:] if line[0] in "+-")
