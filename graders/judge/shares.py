"""The share of its points that each check earns, from 0 to 1."""

from graders.judge.memorising import doubted_checks, solves_some_unseen
from graders.judge.verdict import MOST_FOR_FAILED, Trial
from graders.model.bank import Check, Exercise

# A student can work a share out from the score, so that of hidden cases has only this many levels.
HIDDEN_LEVELS = 5
# With this share of a drawn check, an answer is a real attempt and not one learnt by heart.
ENOUGH_TO_TRUST = 0.5


def own_share(exercise: Exercise, trial: Trial) -> float:
    """What a check earns by its own cases."""
    if trial.passed or exercise.credit != "partial":
        return trial.share
    share = above_a_constant(trial.check, trial.right)
    if trial.check.hidden:
        share = round(share * HIDDEN_LEVELS) / HIDDEN_LEVELS
    return min(share, MOST_FOR_FAILED)


def above_a_constant(check: Check, right: set[int]) -> float:
    """Of the distinct cases beyond those that a constant gets, the share that `right` makes up.

    If 60 of 100 cases give False, an answer that is right on 90 has 30 of the other 40. Where a
    constant gets every case, as with one case or one exception, there is no share to be had.
    """
    beyond = check.size - len(check.repeats) - check.right_by_constant
    gained = len(right.difference(check.repeats)) - check.right_by_constant
    return max(gained, 0) / beyond if beyond else 0.0


def confirmed_shares(
    exercise: Exercise, trials: list[Trial], own: dict[str, float]
) -> dict[str, float]:
    """The `own` share of each check by name, less what could have been learnt by heart.

    A public check earns no more than it does on its unseen cases. One that has none, such as the
    worked examples, counts only as far as the other checks bear it out.
    """
    on_unseen = {
        check.confirms: own.get(check.name, 0.0) for check in exercise.checks if check.confirms
    }
    shares = {name: min(share, on_unseen.get(name, 1.0)) for name, share in own.items()}
    if exercise.credit == "partial":
        shares |= dict.fromkeys(doubted_checks(trials), 0.0)
    is_trusted = not on_unseen or solves_some_unseen(trials)
    trust = _trust_in_written_cases(exercise, shares)
    for check in (trial.check for trial in trials):
        if check.name in on_unseen or check.hidden or not check.call.inputs:
            continue
        if not is_trusted:
            shares[check.name] = 0.0
        elif not _is_drawn(check):
            shares[check.name] *= trust
    return shares


def _trust_in_written_cases(exercise: Exercise, shares: dict[str, float]) -> float:
    """Without this, one lucky case would unlock all the points of the worked examples."""
    drawn = [shares.get(check.name, 0.0) for check in exercise.checks if _is_drawn(check)]
    best = max(drawn, default=1.0)
    return 1.0 if exercise.credit != "partial" or best >= ENOUGH_TO_TRUST else best


def _is_drawn(check: Check) -> bool:
    return check.size > 1 and not (check.is_example or check.confirms)
