"""Divides an exercise's points among its checks, in tidy amounts that add up exactly.

The arithmetic is in whole hundredths of a point, so that no sum is ever off by rounding.
"""

from msgspec import Struct

from graders.model.bank import Exercise

_STEPS = (100, 50, 25, 10, 5, 1)  # In hundredths, coarsest first.
_FEWEST_STEPS = 20  # In an exercise. So 10 points are counted in halves.


class Worth(Struct):
    """What one check can earn, and the step in which a part of that is counted. In hundredths."""

    available: int
    step: int


class Points(Struct):
    """What an exercise is worth with one bank, in hundredths."""

    checks: list[Worth]  # In the exercise's order.
    available: int
    withheld: int  # For the hidden checks that the bank lacks.


def points_of(exercise: Exercise) -> Points:
    """The points are first split into public and hidden ones, which a public bank can do too."""
    if exercise.credit is None:
        return _in_exact_proportion(exercise)
    public = [check.weight for check in exercise.checks if not check.hidden]
    hidden = [check.weight for check in exercise.checks if check.hidden]
    whole = round(100 * exercise.points)
    step = next((step for step in _STEPS if step * _FEWEST_STEPS <= whole), 1)
    sides = [sum(public), sum(hidden) + exercise.withheld_weight]
    for_public, for_hidden = _divide(Worth(whole, step), sides)
    parts = {False: _divide_among(for_public, public), True: _divide_among(for_hidden, hidden)}
    checks = [parts[check.hidden].pop(0) for check in exercise.checks]
    withheld = for_hidden.available if exercise.withheld_weight else 0
    return Points(checks, sum(check.available for check in checks), withheld)


def _divide_among(whole: Worth, weights: list[float]) -> list[Worth]:
    """As `_divide`, but small checks of equal weight get 1.25 each, and not 1 or 1.5 by turns."""
    counted = [weight for weight in weights if weight]
    half_step = whole.step // 2
    are_equal = len(set(counted)) == 1 and half_step in _STEPS
    if are_equal and whole.available / len(counted) in (3 * half_step, 5 * half_step):
        return _divide(Worth(whole.available, half_step), weights)
    return _divide(whole, weights)


def _divide(whole: Worth, weights: list[float]) -> list[Worth]:
    """Uses the coarsest step that leaves no part off by more than half, and so none at 0."""
    if not any(weights):
        return [Worth(0, whole.step) for _ in weights]
    exact = [whole.available * weight / sum(weights) for weight in weights]
    for step in _STEPS:
        if step <= whole.step and whole.available % step == 0:
            parts = apportion(whole.available, weights, step)
            if all(abs(part - due) <= due / 2 for part, due in zip(parts, exact, strict=True)):
                return [Worth(part, step) for part in parts]
    return [Worth(part, 1) for part in apportion(whole.available, weights, 1)]


def apportion(amount: int, weights: list[float], step: int) -> list[int]:
    """Shares out `amount` in whole steps. Those left over go to the largest remainders."""
    steps = amount // step
    exact = [round(steps * weight / sum(weights), 9) for weight in weights]
    parts = [int(due) for due in exact]
    by_remainder = sorted(range(len(parts)), key=lambda at: round(parts[at] - exact[at], 9))
    for at in by_remainder[: steps - sum(parts)]:
        parts[at] += 1
    return [part * step for part in parts]


def _in_exact_proportion(exercise: Exercise) -> Points:
    weights = [check.weight for check in exercise.checks]
    return Points(
        [Worth(exact_worth(exercise, weight), 1) for weight in weights],
        exact_worth(exercise, sum(weights)),
        exact_worth(exercise, exercise.withheld_weight),
    )


def exact_worth(exercise: Exercise, weight: float) -> int:
    """What a weight is worth in a bank from before `credit`, whose marks must stay as they were."""
    total = sum(check.weight for check in exercise.checks) + exercise.withheld_weight
    return round(100 * round(exercise.points * weight / total, 2)) if total else 0
