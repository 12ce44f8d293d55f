"""Turns the verdicts on an answer that fails some check into points, and accounts for the rest."""

from msgspec import Struct

from graders.judge import losses
from graders.judge.likeness import credited_mistake
from graders.judge.memorising import earns_on_no_check, is_guess, is_lookup
from graders.judge.points import Points, Worth, apportion, exact_worth, points_of
from graders.judge.shares import confirmed_shares, own_share
from graders.judge.verdict import MOST_FOR_FAILED, Trial
from graders.model.bank import Exercise
from graders.model.result import Loss

# Of an exercise. A small failed check would otherwise cost a wrong answer next to nothing.
MOST_BY_PARTIAL_CREDIT = 0.9


class Mark(Struct):
    """What an answer earns, and why it does not earn the rest."""

    score: float
    earned: list[float]  # For each check, in the exercise's order.
    losses: list[Loss]
    fits_only_public: bool = False


def score(exercise: Exercise, trials: list[Trial], is_secret: bool = False) -> Mark:
    """The mark for these trials. A check that has no trial earns nothing.

    With `is_secret`, the losses tell only the verdicts, as they always do of a hidden check.
    """
    points = points_of(exercise)
    if sum(trial.passed for trial in trials) == len(exercise.checks):
        return _mark(points, [worth.available for worth in points.checks], [])
    if mistake := credited_mistake(exercise, trials):
        credit = exercise.mistake_credits[mistake]
        earned = _stated_credit(exercise, trials, points, credit)
        return _mark(points, earned, [(points.available - sum(earned), losses.foreseen(credit))])
    if is_lookup(trials, also_if_failed=exercise.credit == "partial"):
        mark = _nothing(points, losses.LOOKUP)
        mark.fits_only_public = True
        return mark
    own = {trial.check.name: own_share(exercise, trial) for trial in trials}
    if earns_on_no_check(trials, own):
        return _nothing(points, losses.of_everything(exercise, trials, is_secret))
    if is_guess(trials):
        return _nothing(points, losses.GUESS)
    return _check_by_check(exercise, trials, points, own, is_secret)


def _check_by_check(
    exercise: Exercise, trials: list[Trial], points: Points, own: dict[str, float], is_secret: bool
) -> Mark:
    confirmed = confirmed_shares(exercise, trials, own)
    shares = [confirmed.get(check.name, 0.0) for check in exercise.checks]
    if exercise.credit is None:
        weights = [each.weight * share for each, share in zip(exercise.checks, shares, strict=True)]
        earned = [exact_worth(exercise, weight) for weight in weights]
        total = exact_worth(exercise, sum(weights))
    else:
        earned = _tidy_earnings(points, shares)
        total = sum(earned)
    by_name = {trial.check.name: trial for trial in trials}
    lost = [
        (worth.available - got, losses.of_check(exercise, check, by_name, is_secret))
        for check, worth, got, share in zip(
            exercise.checks, points.checks, earned, shares, strict=True
        )
        if share < 1 and check.weight
    ]
    if lost and exercise.credit and total == points.available > 0:
        # The failed checks are worth under a hundredth each, and yet they must cost something.
        earned[earned.index(max(earned))] -= 1
        total -= 1
    if lost:  # In an older bank the amounts are rounded one by one, so the largest takes the rest.
        largest = lost.index(max(lost))
        rest = points.available - total - sum(amount for amount, _ in lost)
        lost[largest] = (lost[largest][0] + rest, lost[largest][1])
    mark = _mark(points, earned, lost)
    mark.score = total / 100
    return mark


def _tidy_earnings(points: Points, shares: list[float]) -> list[int]:
    """What each check earns. Partial credit is cut back where it would lift the whole too high."""
    earned = [_part(worth, share) for worth, share in zip(points.checks, shares, strict=True)]
    while sum(earned) > MOST_BY_PARTIAL_CREDIT * points.available:
        in_part = [at for at, share in enumerate(shares) if share < 1 and earned[at]]
        if not in_part:
            break
        largest = max(in_part, key=earned.__getitem__)
        earned[largest] -= points.checks[largest].step
    return earned


def _part(worth: Worth, share: float) -> int:
    """The nearest tidy amount. Rounding never takes a failed check past its ceiling."""
    if share == 1:
        return worth.available
    steps = worth.available // worth.step
    return worth.step * min(int(steps * share + 0.5), int(steps * MOST_FOR_FAILED + 1e-9))


def _stated_credit(
    exercise: Exercise, trials: list[Trial], points: Points, credit: float
) -> list[int]:
    """Spreads a known mistake's credit over the checks, first over those that it passes."""
    step = min(worth.step for worth in points.checks)
    if any(worth.available % step for worth in points.checks):
        step = 1
    steps = points.available // step
    left = step * max(min(int(steps * credit + 0.5), steps - 1), 0)
    passed = {trial.check.name for trial in trials if trial.passed}
    earned = [0] * len(exercise.checks)
    for has_passed in (True, False):
        room = [
            worth.available if (check.name in passed) == has_passed else 0
            for check, worth in zip(exercise.checks, points.checks, strict=True)
        ]
        if amount := min(left, sum(room)):
            parts = apportion(amount, [*room], step)
            earned = [before + part for before, part in zip(earned, parts, strict=True)]
            left -= amount
    return earned


def _nothing(points: Points, reason: str) -> Mark:
    return _mark(points, [0] * len(points.checks), [(points.available, reason)])


def _mark(points: Points, earned: list[int], lost: list[tuple[int, str]]) -> Mark:
    """From hundredths to points."""
    total = points.available - sum(amount for amount, _ in lost)
    return Mark(
        total / 100,
        [amount / 100 for amount in earned],
        [Loss(amount / 100, text) for amount, text in lost if amount],
    )
