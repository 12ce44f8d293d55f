"""What is kept of each result, for the gradebook and the dashboard."""

from collections import Counter

from msgspec import Struct

from graders.classroom.overrides import Override
from graders.classroom.people import Row, Status, Student
from graders.model.bank import Bank
from graders.model.result import ExerciseResult, Failure, Result
from graders.model.text import count

MAX_NOTES = 2


class Misconception(Struct):
    """A mistake on one exercise, and the students who made it."""

    exercise: str
    text: str
    is_known: bool  # Whether the instructor has already written a hint for it.
    example: Failure | None
    folders: list[str] = []  # The example is from the first.


def _status(student: Student, result: Result, problem: str | None) -> Status:
    if result.has_error:
        return "error"
    if not student.handin:
        return "missing"
    if problem or (result.unreadable and not any(map(_has_readable_answer, result.exercises))):
        return "unreadable"
    return "marked"


def _has_readable_answer(exercise: ExerciseResult) -> bool:
    # A name that is spotted in a file which cannot be read is reported as a syntax error.
    is_unread = exercise.diagnosis and exercise.diagnosis.id in ("syntax-error", "misnamed")
    return exercise.status != "not_attempted" and not is_unread


def _notes_on_work(student: Student, result: Result, problem: str | None) -> list[str]:
    """Says why some or all of a student's work has earned nothing, where staff should know."""
    if result.has_error:
        return result.notes[-MAX_NOTES:]  # Faults come after the notes on the files.
    if problem:
        return [problem]
    if result.unreadable:
        more = len(result.unreadable) - MAX_NOTES
        rest = [f"{count(more, 'more part')} could not be read."] if more > 0 else []
        return result.unreadable[:MAX_NOTES] + rest
    is_blank = all(exercise.status == "not_attempted" for exercise in result.exercises)
    return result.notes[:MAX_NOTES] if student.handin and is_blank else []


class Tally:
    """Sums up a class one result at a time, so that whole results need not stay in memory."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self.known_mistakes = {exercise.id: exercise.mistakes for exercise in bank.exercises}
        self.rows: dict[str, Row] = {}
        self.groups: dict[tuple[str, str], Misconception] = {}
        self.marked: Counter[str] = Counter()  # How many students were marked on each exercise.
        self.passes: Counter[tuple[str, str | None]] = Counter()  # By exercise and check.
        self.missing_packages: Counter[str] = Counter()  # How many failed for want of each.

    def add(
        self, student: Student, result: Result, problem: str | None, overrides: list[Override]
    ) -> None:
        """Counts one student. `problem` says why their hand-in could not be read."""
        status = _status(student, result, problem)
        is_set_by_staff = any(not override.is_relative for override in overrides)
        has_mark = status == "marked" or (is_set_by_staff and status != "error")
        notes = _notes_on_work(student, result, problem)
        for module in dict.fromkeys(result.missing_packages):
            self.missing_packages[module] += 1
            notes.append(f"Failed for want of the package `{module}`.")
        for exercise in result.exercises:
            if exercise.other_files:  # Two students' work may lie in one folder.
                student.notes.append(
                    f"{exercise.file} was graded, "
                    f"but {exercise.other_files[0]} answers {exercise.id} too."
                )
                break
        if ids := [exercise.id for exercise in result.exercises if exercise.fits_only_public]:
            student.notes.append(
                f"Passes the public cases but not unseen ones, as a lookup would: {', '.join(ids)}."
            )
        self.rows[student.folder] = Row(
            student,
            status,
            result.score if has_mark else None,
            result.max_score,
            {exercise.id: exercise.score for exercise in result.exercises} if has_mark else {},
            [*student.notes, *notes, *map(str, overrides)],
            needs_a_look=status != "marked" or bool(student.notes or result.unreadable),
        )
        if status != "marked":
            return
        for exercise in result.exercises:
            self.marked[exercise.id] += 1
            self.passes[exercise.id, None] += exercise.status == "passed"
            for check in exercise.checks:
                self.passes[exercise.id, check.name] += check.status == "passed"
            if exercise.status == "failed":
                self._add_to_group(exercise, student.folder)

    def _add_to_group(self, exercise: ExerciseResult, folder: str) -> None:
        """Puts a failed answer with those that got the same hint and behave alike."""
        diagnosis = exercise.diagnosis
        if diagnosis and diagnosis.id == "fix-first":
            return  # It is counted under the exercise that is at fault.
        is_known = bool(diagnosis and diagnosis.id in self.known_mistakes.get(exercise.id, ()))
        failed = ", ".join(check.name for check in exercise.checks if check.status == "failed")
        text = ""
        if diagnosis:
            text = diagnosis.text
        elif not exercise.failure:  # Only hidden checks failed.
            text = f"Fails only: {failed}."
        cause = diagnosis.id if diagnosis and diagnosis.lines else text  # Line numbers differ.
        key = text if is_known else f"{cause} {exercise.behaviour}"
        if diagnosis and not exercise.behaviour:  # It could not be run, for one kind of reason.
            key = diagnosis.id
        group = self.groups.setdefault(
            (exercise.id, key), Misconception(exercise.id, text, is_known, None)
        )
        if not group.folders or folder < group.folders[0]:  # The same example on every run.
            group.text, group.example = text, exercise.failure
            group.folders.insert(0, folder)
        else:
            group.folders.append(folder)

    def misconceptions(self) -> list[Misconception]:
        """The groups of failed answers, largest first."""
        return sorted(
            self.groups.values(),
            key=lambda group: (-len(group.folders), group.exercise, group.folders[0]),
        )
