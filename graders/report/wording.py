"""Sentences that every report shares."""

from collections.abc import Sequence

from graders.model.result import CheckResult, ExerciseResult, Failure, Line, Loss, Result
from graders.model.steps import Listing, Step, Variable
from graders.model.text import count

STATUS = {
    "passed": "passed",
    "failed": "failed",
    "not_attempted": "not attempted",
    "error": "grader error",
    "not_run": "not run",
}
SHORTENED = "(Shortened. The call to paste is in the report: add `--report report.html`.)"
_VERBS = {"return": "returns", "yield": "yields", "raise": "raises"}


def number(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def score(marked: Result | ExerciseResult) -> str:
    earned = "-" if marked.score is None else number(marked.score)
    return f"{earned}/{number(marked.max_score)}"


def points(check: CheckResult) -> str:
    """`2/4`. A result from version 0.1 knows only what a check is worth."""
    if check.earned is None or not check.points:
        return number(check.points)
    return f"{number(check.earned)}/{number(check.points)}"


def loss(lost: Loss) -> str:
    return f"Lost {number(lost.points)}: {lost.text}"


def account(exercise: ExerciseResult) -> list[tuple[str, str]]:
    """Each loss in a labelled line, and one line for the checks that lost nothing.

    Where the losses are those of the checks, one each, the label is the check's points.
    """
    scored = [check for check in exercise.checks if check.points and check.earned is not None]
    short = [check for check in scored if check.earned != check.points]
    lacking = [round(check.points - (check.earned or 0), 2) for check in short]
    if not lacking or lacking != [lost.points for lost in exercise.losses]:
        return [(f"lost {number(lost.points)}", lost.text) for lost in exercise.losses]
    rows = [(points(check), lost.text) for check, lost in zip(short, exercise.losses, strict=True)]
    if whole := [check for check in scored if check.earned == check.points]:
        worth = number(sum(check.points for check in whole))
        rows.append((f"{worth}/{worth}", f"Passes {count(len(whole), 'other check')}."))
    return rows


def tally(result: Result) -> str:
    passed = sum(exercise.status == "passed" for exercise in result.exercises)
    return f"{passed} of {count(len(result.exercises), 'exercise')} passed"


def withheld(result: Result) -> str:
    checks = sum(exercise.withheld_checks for exercise in result.exercises)
    points = number(sum(exercise.withheld_points for exercise in result.exercises))
    sentences = []
    if checks:
        sentences += [f"Not run here: {count(checks, 'hidden check')}, worth {points} more points."]
    if any(exercise.withholds_cases for exercise in result.exercises):
        sentences += ["When your work is marked, the checks above also run on unseen cases."]
    return " ".join(sentences)


def next_step(result: Result) -> str:
    if not result.exercises:
        return "No exercise was changed, so none was graded."
    if result.has_error:
        return "The grader failed on some exercises, which is not your fault. Tell your instructor."
    failed = [exercise for exercise in result.exercises if exercise.status == "failed"]
    causes = [each for each in failed if not (each.diagnosis and each.diagnosis.id == "fix-first")]
    waiting = [exercise for exercise in result.exercises if exercise.status == "not_attempted"]
    if causes or (failed and not waiting):
        exercise = (causes or failed)[0]
        return f"Next: fix `{exercise.id}`{f' in {exercise.file}' if exercise.file else ''}."
    if waiting:
        return f"Next: start `{waiting[0].id}`. `grade show {waiting[0].id}` prints the task."
    return "Next: nothing to fix. Every check that ran has passed."


def facts(failure: Failure) -> list[tuple[str, str]]:
    """The labelled values of a failure, in the order that they are shown."""
    call = f"{failure.short_call}\n{SHORTENED}" if failure.short_call else failure.call
    rows = [
        ("question" if failure.is_question else "call", call),
        (failure.verb, failure.got),
        ("expected", failure.expected),
        ("printed", failure.printed),
    ]
    if failure.verb and not failure.got:
        rows[1] = ("outcome", failure.verb)
    return [(label, text) for label, text in rows if text]


def proved(exercise: ExerciseResult) -> list[Line]:
    return exercise.diagnosis.lines if exercise.diagnosis else []


def places(
    failure: Failure, proved: Sequence[Line] = (), listings: Sequence[Listing] = ()
) -> list[tuple[str, Line]]:
    """The labelled lines of a failure, less those that are marked in `listings`."""
    rows = [("stopped", failure.stopped_at)] if failure.stopped_at else []
    for line in proved or filter(None, [failure.line]):
        if not is_marked(line.file, line.cell, line.number, listings) and ("at", line) not in rows:
            rows.append(("at", line))
    return rows


def is_marked(file: str, cell: int | None, number: int, listings: Sequence[Listing]) -> bool:
    return any(
        line.is_marked and (listing.file, listing.cell, line.number) == (file, cell, number)
        for listing in listings
        for line in listing.lines
    )


def place_of(listing: Listing) -> str:
    return f"{listing.file}, cell {listing.cell}" if listing.cell else listing.file


def line_of(step: Step, steps: list[Step]) -> str:
    """A step's line number, with its file or cell if the call began in another."""
    if step.file != steps[0].file:
        return f"{step.file}:{step.line}"
    return str(step.line) if step.cell == steps[0].cell else f"cell {step.cell}:{step.line}"


def effects(step: Step) -> list[tuple[str, str]]:
    """What a step did, such as `x = [1, 2]` or `returns 3`, each with a note on the shape."""

    def shape(variable: Variable) -> str:
        return f"shape {variable.shape}" if variable.shape else ""

    rows = [(f"{each.name} = {each.value}", shape(each)) for each in step.changes]
    if step.result and step.event in _VERBS:
        rows.append((f"{_VERBS[step.event]} {step.result.value}", shape(step.result)))
    return rows


def with_gaps(steps: list[Step]) -> list[Step | str]:
    """The steps, with a sentence wherever some are left out."""
    rows: list[Step | str] = []
    last = 0
    for step in steps:
        if step.number > last + 1:
            rows.append(f"{count(step.number - last - 1, 'step')} left out")
        rows.append(step)
        if step.is_cut_off:
            rows.append("and so on")
        last = step.number
    return rows


def advice(exercise: ExerciseResult) -> list[str]:
    """The diagnosis, and the instructor's fixed hint for what is shown."""
    failed = [check for check in exercise.checks if check.status == "failed"]
    if not (failure := exercise.failure):
        return _about_hidden(failed)
    hints = [check.hint for check in failed if check.hint and check.name == failure.check]
    return [exercise.diagnosis.text, *hints] if exercise.diagnosis else hints


def _about_hidden(failed: list[CheckResult]) -> list[str]:
    """What can be said to an answer that fails only what students cannot see."""
    sentences = []
    if unseen := [check for check in failed if check.confirms]:
        names = ", ".join(f"'{check.confirms}'" for check in unseen)
        sentences += [
            f"Your answer passes the public cases of {names}, but fails on unseen ones of the "
            "same kind. Does it work for every input that the task allows?",
            *(check.hint for check in unseen if check.hint),
        ]
    for check in failed:
        if not check.confirms:
            sentences.append(f"The hidden check '{check.name}' failed. {check.hint}".strip())
    return sentences
