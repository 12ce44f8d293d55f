"""Grades the answers in a head commit, wherever it was read from."""

import re

from msgspec import Struct
from msgspec.structs import replace

from graders.grading import grade
from graders.model.bank import Bank
from graders.model.result import Result
from graders.model.text import visible
from graders.submission import answers
from graders.submission.files import MOST_BYTES, gather, suffix
from graders.submission.members import Member
from graders.submission.sources import is_copy_of_given

_NOT_ANSWERS = re.compile(
    r"(\.github|\.grader|graders|reference)/.*|exercises/[^/]*\.ya?ml|.*\.bank|\.gitlab-ci\.yml"
    r"|(.*/)?(conftest\.py|sitecustomize\.py|pyproject\.toml|pytest\.ini)"
)


class Change(Struct):
    """A branch or a pull request, as files to be graded."""

    name: str
    members: list[Member]  # The whole head commit.
    touched: list[str]  # The paths that differ from the base.


def grade_change(bank: Bank, change: Change, everything: bool, figures: bool) -> Result:
    """Grades the exercises that the change touches, or `everything`."""
    given = {name for exercise in bank.exercises for name in exercise.files}
    members = [member for member in change.members if not _NOT_ANSWERS.fullmatch(member.path)]
    is_course = any(member.path == "exercises/course.yaml" for member in change.members)
    if is_course:
        members = [member for member in members if member.path.startswith("exercises/")]
    submission = gather(change.name, members)
    ignored = [
        f"`{visible(path)}`"
        for path in change.touched
        if _NOT_ANSWERS.fullmatch(path)
        or is_copy_of_given(path, given)
        or (is_course and suffix(path) in MOST_BYTES and not path.startswith("exercises/"))
    ]
    if ignored:
        more = f" and {len(ignored) - 10} more" if len(ignored) > 10 else ""
        submission.notes.insert(
            0, f"Edits to {', '.join(ignored[:10])}{more} have no effect on the mark."
        )
    if not everything:
        touched = {visible(path) for path in change.touched if not _NOT_ANSWERS.fullmatch(path)}
        bank = replace(bank, exercises=answers.touched(bank.exercises, submission, touched))
    return grade(bank, submission, figures=figures, steps=True)
