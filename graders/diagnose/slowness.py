"""Tells an answer that is too slow on large inputs from one that never ends."""

from typing import Any

from graders.diagnose.evidence import Evidence, Finding, stopped_row
from graders.judge.verdict import Trial
from graders.model.text import count
from graders.model.values import is_real, leaves, shape_of

NOTICEABLE = 0.02  # Of the limit. A call that takes this long is doing real work.
MANY_CASES = 10


def too_slow(evidence: Evidence) -> Finding | None:
    """It is right wherever it finishes, and its time grows with its input until it runs out."""
    if any(trial.failed for trial in evidence.trials):
        return None
    seconds = evidence.exercise.limits.seconds
    for trial in (trial for trial in evidence.trials if trial.is_only_slow):
        row, finished = stopped_row(trial), len(trial.outcomes)
        if not row.inputs or (trial.stop and trial.stop.is_endless):
            continue
        name = max(row.inputs, key=lambda name: _size(row.inputs[name]))
        largest = _largest_finished(trial, name)
        has_grown = finished >= MANY_CASES and _size(row.inputs[name]) > _size(largest)
        if has_grown or trial.longest > NOTICEABLE * seconds:
            text = (
                f"Your answer is too slow. It is right on the {count(finished, 'case')} that it "
                f"finished, the largest where `{name}` {_in_words(largest)}. But it takes over "
                f"{seconds:g} s where `{name}` {_in_words(row.inputs[name])}. "
                "Look for work that is done again and again."
            )
            return Finding("too-slow", text, row)
    return None


def _largest_finished(trial: Trial, name: str) -> Any:
    return max((trial.check.inputs(case)[name] for case in range(len(trial.outcomes))), key=_size)


def _size(value: Any) -> tuple[int, float]:
    """How many items a collection has, or else how large a number is."""
    if is_real(value):
        return 0, abs(value)
    return len(value) if isinstance(value, str) else sum(1 for _ in leaves(value)), 0


def _in_words(value: Any) -> str:
    if is_real(value):
        return f"is {value:g}" if isinstance(value, float) else f"is {value}"
    if isinstance(value, str):
        return f"has {count(len(value), 'character')}"
    shape = shape_of(value) or ()
    return f"has the shape {shape}" if len(shape) > 1 else f"has {count(_size(value)[0], 'item')}"
