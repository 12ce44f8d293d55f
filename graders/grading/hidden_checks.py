"""Runs the hidden checks, without giving an answer that has hung the time to hang again."""

from msgspec.structs import replace

from graders.grading.attempt import Attempt
from graders.judge.verdict import Trial
from graders.model.bank import Exercise

_TIME_AFTER_A_STOP = 1 / 10  # Of the limit for a call.


def try_hidden_checks(
    attempt: Attempt, exercises: list[Exercise], trials: dict[str, list[Trial]]
) -> None:
    """Adds the hidden trials to the public `trials`, which are by the exercise's id.

    An answer that hung or crashed meets only the unseen cases of the checks that it earns on.
    Where it earns only a part, it may well hang on those too, so it has little time for them.
    """
    in_full, in_a_hurry = [], []
    for exercise in exercises:
        public = trials[exercise.id]
        if not was_stopped(public):
            in_full.append(exercise)
            continue
        from graders.judge.shares import own_share  # Right answers need not wait for it.

        passed = [trial for trial in public if trial.share]
        in_part = [trial for trial in public if not trial.share and own_share(exercise, trial)]
        in_full.append(_with_unseen_cases_of(passed, exercise))
        in_a_hurry.append(hurried(_with_unseen_cases_of(in_part, exercise)))
    for group in (in_full, in_a_hurry):
        for id, hidden in attempt.try_hidden(group).items():
            trials[id] += hidden


def was_stopped(trials: list[Trial]) -> bool:
    """Whether an answer hung or crashed, unlike one that is right but slow."""
    return any(trial.stop and not trial.is_only_slow for trial in trials)


def hurried(exercise: Exercise) -> Exercise:
    """The exercise with a time limit that makes a further hang cheap."""
    seconds = exercise.limits.seconds * _TIME_AFTER_A_STOP
    return replace(exercise, limits=replace(exercise.limits, seconds=seconds))


def _with_unseen_cases_of(trials: list[Trial], exercise: Exercise) -> Exercise:
    names = {trial.check.name for trial in trials}
    return replace(exercise, checks=[check for check in exercise.checks if check.confirms in names])
