"""Dicts and sets with the wrong keys, or with the right keys and wrong values."""

from collections.abc import Callable
from typing import Any

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding
from graders.model.values import is_real

MIN_WRONG = 3  # Fewer could fit a pattern by chance.
# Of a wrong value and the right one, and what it means if they are all like that.
_VALUES: tuple[tuple[str, Callable[[Any, Any], bool], str], ...] = (
    ("values-stuck", lambda got, want: got == 1, "1. Is it ever added to, or only set?"),
    ("off-by-one", lambda got, want: got == want + 1, "1 too large. What does it start from?"),
    ("off-by-one", lambda got, want: got == want - 1, "1 too small. What does it start from?"),
    ("too-high", lambda got, want: got > want, "too large."),
    ("too-low", lambda got, want: got < want, "too small."),
)


def wrong_keys_or_values(evidence: Evidence) -> Finding | None:
    """How the keys of each wrong dict, or the items of each wrong set, lie to the right ones."""
    rows = evidence.wrong
    are_dicts = all(isinstance(row.got, dict) and isinstance(row.want, dict) for row in rows)
    are_sets = all(type(row.got) is type(row.want) is set for row in rows)
    if len(rows) < MIN_WRONG or not (are_dicts or are_sets):
        return None
    keys = [(set(row.got), set(row.want)) for row in rows]
    if any(type(key) is float for _, want in keys for key in want):
        return None  # Such keys need not be exactly equal.
    noun = "keys" if are_dicts else "items"
    if all(got < want for got, want in keys):
        id, text = f"{noun}-lost", f"Your result lacks {noun} that should be there."
    elif all(got > want for got, want in keys):
        id, text = f"{noun}-kept", f"Your result has all the right {noun}, but also others."
    elif all(got != want for got, want in keys):
        id, text = f"wrong-{noun}", f"Your result has other {noun} than the expected ones."
    elif are_dicts and all(got == want for got, want in keys):
        pairs = [(row.got[key], want) for row in rows for key, want in row.want.items()]
        id, text = _of_values([(got, want) for got, want in pairs if got != want])
    else:
        return None
    return Finding(id, text + only(evidence, rows), rows[0])


def _of_values(pairs: list[tuple[Any, Any]]) -> tuple[str, str]:
    if pairs and all(is_real(got) and type(want) is int for got, want in pairs):
        for id, fits, words in _VALUES:
            if all(fits(*pair) for pair in pairs):
                return id, f"The keys are right, but each wrong value is {words}"
    return "wrong-values", "The keys are right. The fault is in their values."
