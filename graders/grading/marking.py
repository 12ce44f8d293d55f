"""`grade(bank, submission)`: the one function behind every way of getting a mark."""

import time
from functools import partial
from typing import TYPE_CHECKING

from msgspec import UNSET, Struct
from msgspec.structs import replace

from graders.course.requirements import require_installed
from graders.errors import GradeError, report_fault
from graders.grading.attempt import Attempt
from graders.grading.feedback import Feedback
from graders.grading.hidden_checks import try_hidden_checks, was_stopped
from graders.grading.screening import breach_of
from graders.judge.points import points_of
from graders.judge.rules import RULE_IDS
from graders.judge.verdict import Trial
from graders.model.bank import Bank, Exercise
from graders.model.result import (
    CheckResult,
    Diagnosis,
    ExerciseResult,
    Failure,
    Loss,
    Result,
    total,
)
from graders.runner import machine
from graders.runner.interface import Runner
from graders.runner.processes import ProcessRunner
from graders.submission.files import Submission

if TYPE_CHECKING:
    from graders.grading.second_try import SecondTry
    from graders.judge.score import Mark


class _Marks(Struct):
    """The results of some exercises, and what they showed of the whole submission."""

    results: list[ExerciseResult] = []
    notes: list[str] = []
    missing_packages: set[str] = set()


def grade(
    bank: Bank,
    submission: Submission,
    *,
    staff: bool = False,
    figures: bool = False,
    steps: bool = False,
    runner: Runner | None = None,
) -> Result:
    """Marks a submission on every exercise of a bank.

    `staff` shows the evidence of hidden checks. `steps` follows each failing call line by line.
    `figures` does that too, and draws the exercises' plots. `runner` is what runs the submission's
    code, by default confined processes. Raises GradeError if a package that the course needs is
    missing. Any other fault gives its exercise the status `error`.
    """
    require_installed(bank.requires)
    runner = runner or ProcessRunner()
    mark = partial(
        _mark, submission=submission, runner=runner, staff=staff, figures=figures, steps=steps
    )
    try:
        marks = mark(bank)
    except Exception:
        # Marking each exercise on its own shows which of them the fault concerns.
        marks = _Marks()
        for exercise in bank.exercises:
            try:
                own = mark(replace(bank, exercises=[exercise]))
            except Exception as error:  # A fault of ours is never the student's zero.
                unmarked = replace(_unmarked(exercise), status="error", score=None)
                own = _Marks([unmarked], [_fault_note(error, exercise, staff)])
            marks.results += own.results
            marks.notes += [note for note in own.notes if note not in marks.notes]
            marks.missing_packages |= own.missing_packages
    results = marks.results
    return Result(
        bank=bank.digest,
        course=bank.title,
        submission=submission.name,
        score=total(results),
        max_score=round(sum(result.max_score for result in results), 2),
        exercises=results,
        notes=submission.notes + marks.notes,
        missing_packages=sorted(marks.missing_packages),
        protections=runner.protections,
        staff=staff,
    )


def _fault_note(error: Exception, exercise: Exercise, staff: bool) -> str:
    """The message of an unforeseen error could quote a hidden case, so only staff get it."""
    where = report_fault(error, with_message=staff)
    if isinstance(error, GradeError):
        return f"The grader failed: {error}"
    return f"Gradewright itself failed on `{exercise.id}`: {where}"


def _mark(
    bank: Bank, submission: Submission, runner: Runner, staff: bool, figures: bool, steps: bool
) -> _Marks:
    began = time.monotonic()
    with Attempt(bank.exercises, submission, runner) as attempt:
        marking = _Marking(bank, attempt)
        marking.trials |= attempt.try_public(attempt.runnable)
        marking.screen()
        feedback = Feedback(bank, attempt, marking.results, marking.trials, marking.refused)
        feedback.explain()
        if figures or steps:
            feedback.add_steps()
        if figures:
            feedback.draw(marking.still_runnable())
        # All that a student is told is settled by now. Only verdicts come from here on.
        try_hidden_checks(attempt, marking.not_refused(), marking.trials)
    results = [marking.finish(exercise) for exercise in bank.exercises]
    feedback.keep_telling_figures()
    if staff:
        feedback.add_evidence_for_staff()
    has_failure = any(result.status == "failed" for result in results)
    missing_packages = marking.missing_packages()
    marking.try_right_helpers(runner)
    if has_failure:
        machine.require_room_since(began)
    return _Marks(results, feedback.notes, missing_packages)


def _unmarked(exercise: Exercise) -> ExerciseResult:
    points = points_of(exercise)
    return ExerciseResult(
        id=exercise.id,
        title=exercise.title,
        status="not_attempted",
        score=0.0,
        max_score=points.available / 100,
        withheld_checks=exercise.withheld_checks,
        withheld_points=points.withheld / 100,
        withholds_cases=exercise.withholds_cases,
    )


class _Marking:
    """Everything that decides the marks of one attempt, and nothing else."""

    def __init__(self, bank: Bank, attempt: Attempt) -> None:
        self.bank, self.attempt = bank, attempt
        self.results = {exercise.id: _unmarked(exercise) for exercise in bank.exercises}
        self.trials: dict[str, list[Trial]] = {id: [] for id in self.results}
        self.refused: set[str] = set()  # Failed outright, whatever their checks say.

    def screen(self) -> None:
        """Refuses the answers that cannot be run or that break a rule."""
        for exercise in self.bank.exercises:
            result, answer = self.results[exercise.id], self.attempt.answers.get(exercise.id)
            if answer:
                result.file, result.other_files = answer.source.file, answer.rivals
            if breach := breach_of(self.attempt, exercise, self.bank):
                self.refused.add(exercise.id)
                result.diagnosis = Diagnosis(breach.id, breach.text)
                result.failure = Failure(line=breach.line)

    def not_refused(self) -> list[Exercise]:
        return [exercise for exercise in self.attempt.runnable if exercise.id not in self.refused]

    def still_runnable(self) -> list[Exercise]:
        """The exercises to go on with. One that hung or crashed gets no time to do it again."""
        return [each for each in self.not_refused() if not was_stopped(self.trials[each.id])]

    def missing_packages(self) -> set[str]:
        """Those that a failed answer could not import. Only the public checks may name one."""
        errors = [
            error
            for id, trials in self.trials.items()
            if self.results[id].status == "failed"
            for error in self.attempt.errors(id, [each for each in trials if not each.check.hidden])
        ]
        names = {error.missing_module.partition(".")[0] for error in errors}
        return {name for name in names if name and not self.attempt.sources.provides(name)}

    def finish(self, exercise: Exercise) -> ExerciseResult:
        """Fills in the verdict on each check, and the status and score."""
        result, is_refused = self.results[exercise.id], exercise.id in self.refused
        is_answered = exercise.id in self.attempt.answers
        trials = [] if is_refused else self.trials[exercise.id]
        verdicts = {trial.check.name: trial.passed for trial in trials if trial.has_begun}
        result.checks = _check_results(exercise, verdicts, is_answered)
        if is_answered and all(check.status == "passed" for check in result.checks):
            result.status, result.score = "passed", result.max_score
            return result
        result.prompt = exercise.prompt
        if is_answered or is_refused:
            result.status = "failed"
        if is_answered and not is_refused:
            from graders.judge.score import score  # Right answers need not wait for it.

            _give(result, score(exercise, trials))
        elif result.max_score:
            result.losses = [Loss(result.max_score, _why_not_marked(result))]
        return result

    def try_right_helpers(self, runner: Runner) -> None:
        """Gives the better mark to each answer that fails through a helper under its `needs`."""
        passed = {id for id, result in self.results.items() if result.status == "passed"}
        for exercise in self.not_refused():
            result, own = self.results[exercise.id], self.trials[exercise.id]
            if exercise.id in passed or not exercise.right_helpers or result.fits_only_public:
                continue
            from graders.grading.second_try import second_try

            second = second_try(self.bank, exercise, self.attempt, own, passed, runner)
            if second and second.mark.score > (result.score or 0):
                _take_second_try(result, exercise, second)


def _check_results(
    exercise: Exercise, verdicts: dict[str, bool], is_answered: bool
) -> list[CheckResult]:
    """`verdicts` says, by name, whether each check that was begun has passed."""
    results = []
    for check, worth in zip(exercise.checks, points_of(exercise).checks, strict=True):
        has_passed = verdicts.get(check.name)
        results.append(
            CheckResult(
                name=check.name,
                hidden=check.hidden,
                status="passed" if has_passed else "failed" if is_answered else "not_run",
                cases=check.size,
                points=worth.available / 100,
                earned=worth.available / 100 if has_passed else 0.0,
                confirms=check.confirms,
                hint=check.hint if has_passed is False else "",
            )
        )
    return results


def _give(result: ExerciseResult, mark: "Mark") -> None:
    result.score, result.losses = mark.score, mark.losses
    result.fits_only_public = mark.fits_only_public
    for check, earned in zip(result.checks, mark.earned, strict=True):
        check.earned = earned


def _why_not_marked(result: ExerciseResult) -> str:
    if not result.diagnosis:
        return "This exercise has no answer yet."
    if result.diagnosis.id in RULE_IDS:
        return "Your answer breaks a rule of this exercise, so it earns no points."
    return "Your answer could not be run, so it earns no points."


def _take_second_try(result: ExerciseResult, exercise: Exercise, second: "SecondTry") -> None:
    """Puts its verdicts in place of the first. Any evidence that stays is of the first try."""
    first_try = result.checks
    result.checks = _check_results(exercise, second.verdicts, is_answered=True)
    for check, before in zip(result.checks, first_try, strict=True):
        check.failure = before.failure if check.status == "failed" else None
    _give(result, second.mark)
    names = " and ".join(f"`{name}`" for name in second.helpers)
    result.notes.append(
        f"This answer was marked with a right {names} in place of yours, "
        "so that one mistake does not cost you points twice."
    )
    if all(check.status == "passed" for check in result.checks):
        result.status, result.prompt, result.repair = "passed", "", UNSET
        result.diagnosis = result.failure = result.behaviour = None
        result.figures = []  # Their curves were drawn with the wrong helper.
