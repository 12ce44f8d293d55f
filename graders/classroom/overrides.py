"""Marks that staff have changed, each with a reason."""

import re
from collections import defaultdict
from math import inf
from pathlib import Path

from msgspec import Struct

from graders.classroom import roster, tables
from graders.classroom.people import Student, folded
from graders.errors import GradeError, suggest
from graders.model.bank import Bank
from graders.model.result import Loss, Result, total
from graders.report.wording import number

_HEADINGS = {
    "student": ("student", "name", "id", "email"),
    "exercise": ("exercise",),
    "score": ("score", "mark", "points"),
    "adjust": ("adjust", "adjustment"),
    "reason": ("reason",),
}
_TOTAL = ""  # In place of an exercise's id: the whole assignment.
_NEEDED = "the columns `student`, `exercise`, `score` or `adjust`, and `reason`"


class Override(Struct):
    """One change to one student's mark."""

    exercise: str
    amount: float
    is_relative: bool  # The amount is added to the mark, and does not replace it.
    reason: str

    def applied_to(self, score: float) -> float:
        return round(max(0, score + self.amount if self.is_relative else self.amount), 2)

    def __str__(self) -> str:
        change = f"{self.amount:+g}" if self.is_relative else f"set to {self.amount:g}"
        return f"{self.exercise or 'Total'} {change}: {self.reason}"


def read(path: Path, students: list[Student], bank: Bank) -> dict[str, list[Override]]:
    """The overrides of each student, by folder name."""
    table = tables.read(path, _HEADINGS, _NEEDED)
    if not {"student", "exercise", "reason"} <= table.columns.keys():
        raise GradeError(f"{path}: it needs {_NEEDED}.")
    by_alias = roster.index_by_alias(students)
    by_folder = {student.folder: [student] for student in students}
    ids = {id.lower(): id for id in bank.order} | {"": _TOTAL, "total": _TOTAL}
    full_marks = {exercise.id: exercise.points for exercise in bank.exercises}
    full_marks[_TOTAL] = sum(full_marks.values())
    overrides = defaultdict(list)
    for line, row in table.rows.items():
        who, exercise, score, adjust, reason = (table.cell(row, column) for column in _HEADINGS)
        found = by_folder.get(who) or by_alias.get(folded(who), [])
        amount = (score or adjust).replace("−", "-")
        problem = None
        if len(found) > 1:
            folders = " and ".join(student.folder for student in found)
            problem = f"`{who}` fits {folders}. Write one of those."
        elif not found:
            problem = f"there is no student `{who}`. {suggest(who, by_folder)}"
        elif exercise.lower() not in ids:
            problem = f"there is no exercise `{exercise}`. {suggest(exercise, bank.order)}"
        elif bool(score) == bool(adjust) or score.startswith(("+", "-")):
            problem = "give either a `score`, which replaces the mark, or an `adjust`, like -2."
        elif not re.fullmatch(r"[-+]?(\d{1,9}|\d{0,9}(\.\d+|,\d\d?))", amount):
            problem = f"`{amount}` is not a number of points. Write it like 7.5."
        elif score and float(score.replace(",", ".")) > full_marks.get(ids[exercise.lower()], inf):
            problem = f"{score} is more than full marks. For a bonus, use `adjust`."
        elif not reason:
            problem = "the `reason` is empty. Say why the mark changes."
        if problem:
            raise GradeError(f"{path}:{line}: {problem}")
        if (id := ids[exercise.lower()]) not in full_marks:
            found[0].notes.append(f"The override for {id} was not used, as that was not marked.")
        else:
            overrides[found[0].folder].append(
                Override(id, float(amount.replace(",", ".")), bool(adjust), reason)
            )
    return overrides


def apply(overrides: list[Override], result: Result) -> None:
    """Changes the marks in `result`, with a note of each change. Reasons stay in the gradebook."""
    by_exercise = defaultdict(list)
    for override in overrides:
        by_exercise[override.exercise].append(override)
    for exercise in result.exercises:
        for override in by_exercise[exercise.id]:
            before = exercise.score or 0
            exercise.score = override.applied_to(before)
            lost = round(exercise.max_score - exercise.score, 2)
            exercise.losses = [Loss(lost, "Staff set this mark.")] if lost > 0 else []
            exercise.notes.append(
                f"Staff changed this mark from {number(before)} to {number(exercise.score)}."
            )
    result.score = total(result.exercises)
    for override in by_exercise[_TOTAL]:
        before, result.score = result.score, override.applied_to(result.score)
        result.notes.append(
            f"Staff changed the total from {number(before)} to {number(result.score)}."
        )
