"""Reads a failing call: which faults it points to, and how near to right it is."""

from collections import Counter
from itertools import islice
from typing import Any

from graders.edits import faults
from graders.judge.verdict import passes
from graders.model.bank import Check
from graders.model.outcome import Outcome, Raised
from graders.model.values import Array, is_real, leaves, near, shape_of
from graders.worker.wire import OUT_OF_STEPS

_BY_EXCEPTION = {
    "NameError": faults.UNDEFINED,
    "LookupError": faults.BAD_INDEX,
    "TypeError": faults.BAD_TYPE,
    "AttributeError": faults.BAD_TYPE,
    "RecursionError": faults.ENDLESS,
    OUT_OF_STEPS: faults.ENDLESS,
}
_SIMPLE_RATIOS = (-1, 2, -2, 0.5, -0.5)
_MOST_LEAVES = 24


def signs_of(check: Check, case: int, outcome: Outcome) -> set[str]:
    """The signs, as `edits/faults.py` names them, that one failing call shows."""
    expected, signs = check.expected[case], set()
    for value in check.inputs(case).values():
        if isinstance(value, list | tuple | str | dict | set) and not value:
            signs.add(faults.EMPTY_INPUT)
        elif type(value) is int and value == 0:
            signs.add(faults.ZERO_INPUT)
    if expected.raises:
        signs.add(faults.UNRAISED)
    if outcome.changed:
        signs.add(faults.CHANGED)
    if raised := outcome.raised:
        signs |= {_BY_EXCEPTION[name] for name in raised.types if name in _BY_EXCEPTION}
        signs |= set() if faults.ENDLESS in signs else {faults.RAISES}
        # A helper's missing result, or one that the check goes on to use.
        signs |= {faults.NONE} if "NoneType" in raised.message else set()
    elif outcome.wrong_container or not (check.holds or _is_alike(outcome.value, expected.value)):
        signs.add(faults.WRONG_FORM)
    if not raised and (outcome.value is None or check.holds or type(expected.value) is bool):
        signs.add(faults.NONE)  # A true-or-false check may hide a None inside.
    return signs


def sort_of(value: Any) -> str:
    """The sort of a plain value, as `edits/variables.py` names them."""
    if isinstance(value, Array):
        return "matrix" if len(value.shape) > 1 else "array"
    return type(value).__name__


def nearness(check: Check, case: int, outcome: Outcome, lines: int) -> float:
    """1 if a call passes, and otherwise less the further it is from that. The code has `lines`.

    With several faults, mending one may pass no further case. It still shows as progress: the code
    gets further before it raises, gives the right kind of result, or gets more parts of it right.
    """
    if passes(check, case, outcome):
        return 1.0
    if outcome.raised:
        return _before_raising(outcome.raised, lines)
    expected = check.expected[case]
    likeness = 0.4
    if outcome.value is None:
        likeness = 0.0
    elif check.holds:
        likeness = 1.0 if passes(check, case, Outcome(outcome.value)) else 0.4
    elif not expected.raises:
        likeness = _likeness(outcome.value, expected.value)
    return (
        0.2 + 0.5 * likeness + 0.15 * (not outcome.changed) + 0.05 * (not outcome.wrong_container)
    )


def _before_raising(raised: Raised, lines: int) -> float:
    if raised.name == "SyntaxError" or "SyntaxError" in raised.types:
        return 0.0
    # Counted from the end, so that a line which is put in above is no progress.
    progress = 0.05 / (2 + lines - raised.line) if 0 < raised.line <= lines else 0.05
    if raised.name == OUT_OF_STEPS:
        return 0.1
    return progress + (0.01 if "NameError" in raised.types else 0.1)


def _is_alike(got: Any, want: Any) -> bool:
    """Whether two values are of one form. Lists may differ in length, but not arrays."""
    if isinstance(want, Array):
        return shape_of(got) == want.shape
    if isinstance(want, list | tuple):
        return isinstance(got, list | tuple)
    return type(got) is type(want) or (is_real(got) and is_real(want))


def _likeness(got: Any, want: Any) -> float:
    """From 0 to 1, by the form of a result and by how many of its parts are right."""
    ours, theirs = (list(islice(leaves(value), _MOST_LEAVES)) for value in (got, want))
    size = max(len(ours), len(theirs))
    form = 0.3 if _is_alike(got, want) else 0.1
    if not size:
        return form + 0.7
    in_place = sum(map(_likeness_of_leaves, ours, theirs))
    in_any_order = (_counted(ours) & _counted(theirs)).total()
    return form + (0.4 * in_place + 0.3 * max(in_place, in_any_order)) / size


def _counted(parts: list[Any]) -> Counter[object]:
    return Counter(part for part in parts if type(part) in (int, float, str, bool))


def _likeness_of_leaves(got: Any, want: Any) -> float:
    if type(want) is float and is_real(got):
        if near(got, want, 1e-9):
            return 1.0
        return 0.5 * any(near(got, want * ratio, 0.0) for ratio in _SIMPLE_RATIOS)
    return float(type(got) is type(want) and got == want)
