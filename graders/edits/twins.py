"""Finds edits that mend the same mistake in several places."""

from collections.abc import Iterator
from itertools import combinations

from graders.edits.edit import Edit, Edits

_FEW = 3


def twins(text: str, edits: list[Edit]) -> Iterator[Edits]:
    """Sets of edits that make one change, such as of an axis, in two or three places.

    Mending only one of the places often brings the result no nearer to right.
    """
    alike: dict[object, list[Edit]] = {}
    for edit in edits:
        change = tuple((_replaced(text[start:end]), new) for start, end, new in edit.splices)
        alike.setdefault((edit.fault, change), []).append(edit)
    for group in alike.values():
        if len(group) <= _FEW:
            sets = [*combinations(group, 2), *combinations(group, 3)]
        else:  # Too many to pair them all, so only those that are the likeliest on their lines.
            sets = [each for each in combinations(group[: 2 * _FEW], 2) if _are_close(*each)]
        for edits_in_set in sets:
            if not any(
                first.clashes_with(second) for first, second in combinations(edits_in_set, 2)
            ):
                yield edits_in_set


def _replaced(old: str) -> str:
    return old.replace(" ", "")


def _are_close(first: Edit, second: Edit) -> bool:
    return abs(first.line - second.line) <= 1 and first.cost == second.cost
