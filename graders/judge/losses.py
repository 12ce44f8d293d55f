"""The sentences that tell a student where points were lost.

Of a hidden check they tell only the name and the verdict: never how many cases failed, or how.
"""

from graders.judge.shares import above_a_constant
from graders.judge.verdict import Trial
from graders.model.bank import Check, Exercise
from graders.model.outcome import stopped

GUESS = "Your answer gives the same result for nearly every input, which earns no points."
LOOKUP = (
    "Your answer does far worse on unseen cases than on the public ones, "
    "and fitting only the public cases earns no points."
)


def foreseen(credit: float) -> str:
    return f"Your answer makes a known mistake, for which the course gives {credit:.0%}."


def of_everything(exercise: Exercise, trials: list[Trial], is_secret: bool) -> str:
    """Why an answer earns on no check."""
    stops = [trial.stop for trial in trials if trial.stop and not trial.check.hidden]
    if stops and not is_secret:
        return f"Your answer {stopped(stops[0].reason)} before it had earned any points."
    if exercise.target == "variables":
        return "None of the answers that count is right."
    if exercise.credit == "partial":
        return "Your answer is right on too few cases to earn any points."
    return "A check earns points only if all its cases are right, and examples alone earn none."


def of_check(exercise: Exercise, check: Check, trials: dict[str, Trial], is_secret: bool) -> str:
    """Why a check earns less than it is worth. `trials` are by the name of their check."""
    trial, name = trials.get(check.name), f"'{check.name}'"
    if check.hidden:
        return f"Fails the hidden check {name}."
    unseen = [trials.get(other.name) for other in exercise.checks if other.confirms == check.name]
    fails_unseen = not all(each and each.passed for each in unseen)
    if trial and trial.passed:
        if fails_unseen:
            return f"Passes the public cases of {name}, but not all the unseen ones."
        return f"The check {name} counts in full only once your answer is right on more inputs."
    if is_secret or not trial:
        return f"Fails {name}."
    if not trial.has_begun:
        return f"The check {name} was not run, as your answer had been stopped before it."
    if trial.stop:
        return f"Your answer {stopped(trial.stop.reason)} in the check {name}."
    if check.size == 1:
        return f"Fails {name}."
    wrong = f"Fails {len(trial.failed)} of {check.size} cases of {name}"
    if exercise.credit != "partial":
        return f"{wrong}, and a check earns points only if all are right."
    if trial.right and not above_a_constant(check, trial.right):
        return f"{wrong}, which is no better than a guess."
    # Unseen cases are worth a mention only where they may explain much of the loss.
    costs_more = fails_unseen and 2 * len(trial.failed) < check.size
    return f"{wrong}, and unseen ones." if costs_more else f"{wrong}."
