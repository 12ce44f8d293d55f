"""The result of grading: plain data that every report renders."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from graders.model.figure import Figure
from graders.model.steps import Listing, Step

Status = Literal["passed", "failed", "not_attempted", "error"]


class Line(Struct):
    """A line of the student's own code."""

    file: str
    number: int
    text: str
    cell: int | None = None

    def __str__(self) -> str:
        return f"{self.file}, {f'cell {self.cell}, ' if self.cell else ''}line {self.number}"


class Diagnosis(Struct, omit_defaults=True):
    """The mistake that was found. The id stays the same when the text is reworded."""

    id: str
    text: str
    lines: list[Line] = []  # The place of the fault, if mending the code there has proved it.


class Repair(Struct):
    """The proof of a fault's place: the student's file, changed so that it passes."""

    file: str
    source: str


class Loss(Struct):
    """Points that an answer did not get, and a sentence on why."""

    points: float
    text: str


class Failure(Struct, kw_only=True):
    """The evidence: one failing call, or the line that stopped the answer from being run."""

    check: str = ""
    case: int | None = None
    call: str = ""  # Python that runs as it stands below the student's code.
    short_call: str = ""  # For reading, where `call` is too long for that.
    verb: str = ""  # "returned", "raised", "printed"... For readers: no logic turns on it.
    is_question: bool = False  # Then `call` is the variable that holds the answer.
    got: str = ""
    expected: str = ""
    difference: str = ""
    line: Line | None = None  # Only one that there is a reason to suspect.
    stopped_at: Line | None = None  # The line that raised or hung, if `line` is another.
    printed: str = ""


class CheckResult(Struct, kw_only=True):
    """The verdict on one check."""

    name: str
    hidden: bool
    status: Literal["passed", "failed", "not_run"]
    cases: int
    points: float
    earned: float | None = None  # Of `points`. Results from version 0.1 do not say.
    confirms: str = ""  # The public check whose points depend on these cases too.
    hint: str = ""  # The instructor's fixed text.
    failure: Failure | None = None  # For staff alone.


class ExerciseResult(Struct, kw_only=True):
    """The mark for one exercise, and the feedback on it."""

    id: str
    title: str
    status: Status
    score: float | None  # None for a fault of the grader's.
    max_score: float
    diagnosis: Diagnosis | None = None
    failure: Failure | None = None
    repair: Repair | UnsetType = UNSET  # For staff alone.
    checks: list[CheckResult] = []
    losses: list[Loss] = []  # They add up to what `score` lacks of `max_score`.
    file: str | None = None
    other_files: list[str] = []  # That answer it too, and were not graded.
    notes: list[str] = []
    withheld_checks: int = 0  # Hidden checks that this bank does not have.
    withheld_points: float = 0.0
    withholds_cases: bool = False  # The score also depends on cases that this bank does not have.
    fits_only_public: bool = False  # It fails too many unseen cases for chance, as a lookup does.
    behaviour: str | None = None  # Equal for wrong answers that act alike on public cases.
    prompt: str = ""
    figures: list[Figure] = []
    listings: list[Listing] = []  # The student's code that `failure.call` runs.
    steps: list[Step] = []  # What that code does on that call.


class Result(Struct, kw_only=True):
    """The marks of one submission. `--report FILE.json` writes it as it stands."""

    format: int = 1
    bank: str
    course: str
    submission: str
    score: float
    max_score: float
    exercises: list[ExerciseResult]
    notes: list[str] = []
    missing_packages: list[str] = []  # Top-level modules whose absence made an answer fail.
    protections: list[str] = []
    staff: bool = False
    fingerprint: str = ""  # In a class: of the files, bank, grader, environment and overrides.
    unreadable: list[str] = []  # In a class: a sentence for each part that could not be read.

    @property
    def has_error(self) -> bool:
        return any(exercise.status == "error" for exercise in self.exercises)

    @property
    def percent(self) -> float:
        if self.max_score:
            return round(100 * self.score / self.max_score, 9)
        return 100.0 * all(exercise.status == "passed" for exercise in self.exercises)


def total(exercises: list[ExerciseResult]) -> float:
    return round(sum(exercise.score or 0 for exercise in exercises), 2)
