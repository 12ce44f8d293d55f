"""Whether an answer behaves as a known mistake does."""

import cmath
from typing import Any

from graders.judge.verdict import Trial, difference, passes
from graders.model.bank import Check, Exercise, Expected
from graders.model.outcome import Outcome
from graders.model.values import in_order, is_real, leaves, with_tolerance


def credited_mistake(exercise: Exercise, trials: list[Trial]) -> str | None:
    """The id of a mistake with its own credit that the answer matches on every case of the bank.

    The hidden cases count too, as anyone can copy what a mistake does on the public ones.
    """
    is_complete = len(trials) == len(exercise.checks) and not any(trial.stop for trial in trials)
    if not is_complete:
        return None
    for id in exercise.mistake_credits:
        if all(_matches(trial, trial.check.mistake(id)) for trial in trials):
            return id
    return None


def _matches(trial: Trial, theirs: list[Outcome]) -> bool:
    pairs = enumerate(zip(trial.outcomes, theirs, strict=True))
    return all(is_alike(trial.check, case, ours, other) for case, (ours, other) in pairs)


def is_alike(check: Check, case: int, ours: Outcome, theirs: Outcome) -> bool:
    """`ours` is the answer's outcome, and `theirs` is the one that the bank has of the mistake."""
    if ours.raised or theirs.raised:
        same = ours.raised and theirs.raised and ours.raised.name == theirs.raised.name
        return bool(same) or (_is_undefined(ours) and _is_undefined(theirs))
    if (ours.changed, ours.wrong_container) != (theirs.changed, theirs.wrong_container):
        return False
    if check.holds and not check.call.is_format_1:  # The bank has only the mistake's verdict.
        return passes(check, case, ours) is theirs.value
    value = in_order(theirs.value) if check.unordered else theirs.value
    if not difference(check, ours.value, Expected(value, 0.0)):
        return True
    tolerance = _tolerance_for(value, check.expected[case])
    return not difference(check, ours.value, Expected(value, tolerance)) or (
        _is_undefined(ours) and _is_undefined(theirs)
    )


def _tolerance_for(value: Any, right: Expected) -> float:
    """The right answer's tolerance, grown as far as the mistake's value is larger."""
    parts = [
        (abs(leaf), room)
        for leaf, room in with_tolerance(right.value, right.tolerance)
        if room and is_real(leaf) and abs(leaf) < 1e300
    ]
    size = max((abs(leaf) for leaf in leaves(value) if type(leaf) is float), default=0)
    growth = size / (max((leaf for leaf, _ in parts), default=0) or size or 1)
    return 10 * max((room for _, room in parts), default=0.0) * min(max(growth, 1), 1e4)


def _is_undefined(outcome: Outcome) -> bool:
    """Python raises where NumPy gives nan or inf."""
    if outcome.raised:
        return "ArithmeticError" in outcome.raised.types
    return any(type(leaf) is float and not cmath.isfinite(leaf) for leaf in leaves(outcome.value))
