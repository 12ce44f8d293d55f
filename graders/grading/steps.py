"""Shows a failing answer at work: its code, and its variables line by line on the shown call.

Looking at every variable is slow, and a call may take millions of steps. So a worker records the
first steps and merely counts the rest. If there were more, the call is made again to record the
last ones. Each call meets the answer freshly loaded, as the pasted call does.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from graders.diagnose.evidence import Row
from graders.grading.attempt import Attempt
from graders.judge.verdict import passes
from graders.model.bank import Exercise
from graders.model.result import ExerciseResult, Line
from graders.model.steps import (
    MAX_VALUE,
    MAX_VARIABLES,
    ListedLine,
    Listing,
    Recording,
    Step,
    Variable,
    Window,
)
from graders.submission.source import Statement

FIRST_STEPS, LAST_STEPS = 24, 12
MAX_COUNTED = 20_000  # Steps, which take some hundredths of a second.
SECONDS_AFTER_A_HANG = 0.1  # For a hang that takes no steps, such as one inside a library.
MAX_DEPTH = 8
MAX_LISTINGS = 4
MAX_LISTED_LINES = 40
_AROUND_A_MARK = 6  # Lines on either side, in a listing that is too long to be shown whole.


def add_to(result: ExerciseResult, attempt: Attempt, exercise: Exercise, row: Row) -> None:
    """Fills in the listings and steps of a failed exercise. `row` is the public case it shows."""
    assert result.failure and not row.check.hidden
    is_too_slow = result.diagnosis is not None and result.diagnosis.id == "too-slow"
    can_be_followed = not row.stop or (row.stop.case is not None and row.stop.reason != "crash")
    if can_be_followed and not is_too_slow:
        result.steps = _steps(attempt, exercise, row)
    proved = result.diagnosis.lines if result.diagnosis else []
    marked = proved or ([result.failure.line] if result.failure.line else [])
    visited = [Line(step.file, step.line, "", step.cell) for step in result.steps]
    definition = attempt.answers[exercise.id].definition
    assert definition
    statements = dict.fromkeys(_statements_at([definition.line, *marked, *visited], attempt))
    result.listings = [_listing(each, marked) for each in list(statements)[:MAX_LISTINGS]]


def _steps(attempt: Attempt, exercise: Exercise, row: Row) -> list[Step]:
    most = FIRST_STEPS + LAST_STEPS
    window = Window(1, FIRST_STEPS, FIRST_STEPS) if row.stop else Window(1, most, MAX_COUNTED)
    if not (start := _record(attempt, exercise, row, window)):
        return []
    if start.total <= most and not start.gave_up:
        return start.steps
    first = start.steps[:FIRST_STEPS]
    if not start.gave_up:
        total = min(start.total, MAX_COUNTED)
        end = _record(attempt, exercise, row, Window(total - LAST_STEPS + 1, total, MAX_COUNTED))
        if end and end.total == total:
            return first + end.steps
    return [*first[:-1], replace(first[-1], is_cut_off=True)]


def _record(attempt: Attempt, exercise: Exercise, row: Row, window: Window) -> Recording | None:
    """The steps in a window. None if there are none, or if the call does not fail this time."""
    job = attempt.job(exercise, row.check.call, [row.check.each_packed[row.case]])
    if row.stop:
        job.limits = replace(job.limits, seconds=min(job.limits.seconds, SECONDS_AFTER_A_HANG))
    reply = attempt.run_one(exercise, object(), replace(job, stepped=window))
    if not reply.steps or any(passes(row.check, row.case, each) for each in reply.outcomes):
        return None
    sent = reply.steps.steps[: window.last - window.first + 1]
    checked = (_checked(step, number, attempt) for number, step in enumerate(sent, window.first))
    steps = [step for step in checked if step]
    gave_up = reply.steps.gave_up or reply.stop is not None
    return Recording(steps, reply.steps.total, gave_up) if steps else None


def _checked(step: Step, number: int, attempt: Attempt) -> Step | None:
    """A worker may send anything. Only short text, on a line that exists, is taken from it."""
    line = attempt.sources.line(step.file, step.line)
    if not line or not line.text:
        return None
    return Step(
        number=number,
        event=step.event,
        file=line.file,
        line=line.number,
        cell=line.cell,
        code=line.text,
        depth=max(0, min(step.depth, MAX_DEPTH)),
        changes=[_shortened(each) for each in step.changes[:MAX_VARIABLES]],
        result=step.result and _shortened(step.result),
    )


def _shortened(variable: Variable) -> Variable:
    texts = (variable.name, variable.value, variable.shape)
    return Variable(*(text[:MAX_VALUE].replace("\n", " ") for text in texts))


def _statements_at(lines: list[Line], attempt: Attempt) -> Iterator[Statement]:
    """The top-level statement around each line."""
    for file, cell, number in dict.fromkeys((each.file, each.cell, each.number) for each in lines):
        for statement in attempt.sources[file].statements:
            if statement.cell.number == cell and number in statement.line_numbers:
                yield statement
                break


def _listing(statement: Statement, marked: list[Line]) -> Listing:
    cell, numbers = statement.cell, list(statement.line_numbers)
    marks = {each.number for each in marked if (each.file, each.cell) == (cell.file, cell.number)}
    if len(numbers) > MAX_LISTED_LINES:
        near = [at for at in numbers if any(abs(at - mark) <= _AROUND_A_MARK for mark in marks)]
        numbers = sorted({*numbers[: max(1, MAX_LISTED_LINES - len(near))], *near})
    lines = [
        ListedLine(number, cell.lines[number - 1].expandtabs(4).rstrip()[:200], number in marks)
        for number in numbers
    ]
    return Listing(file=cell.file, cell=cell.number, lines=lines)
