"""Results that are one value, such as a position, a count, or True or False."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding, Row
from graders.diagnose.traits import items_of
from graders.model.values import is_real

MIN_WRONG = 4  # Fewer could fit a pattern by chance.
MIN_ONE_SIDED = 10  # By chance, ten errors lie on one side once in 500 times.
Pattern = tuple[str, str, Callable[[Row], bool]]


def wrong_truth(evidence: Evidence) -> Finding | None:
    """A yes-or-no answer that is reversed, or that errs in one direction only."""
    rows, wrong = evidence.valued, evidence.wrong
    if len(wrong) < 2 or not all(type(row.got) is type(row.want) is bool for row in rows):
        return None
    if len(wrong) == len(rows) >= MIN_ONE_SIDED:
        text = "Your result is always the opposite of the right one. Is a test reversed?"
        return Finding("opposite-truth", text)
    want = wrong[0].want
    if any(row.want is not want for row in wrong):
        return None
    question = (
        "Does it say `False` before it has looked at everything, or demand too much?"
        if want
        else "Does it say `True` before it has looked at everything, or leave out a condition?"
    )
    text = f"Your result is wrong only where the right answer is `{want}`."
    if condition := only(evidence, wrong):
        question = "Trace such an input by hand."
    return Finding(f"misses-{str(want).lower()}", f"{text}{condition} {question}", wrong[0])


def wrong_whole_number(evidence: Evidence) -> Finding | None:
    """A position or a count that is wrong in the same way whenever it is wrong."""
    wrong = evidence.wrong
    if len(wrong) < MIN_WRONG or not all(type(row.got) is type(row.want) is int for row in wrong):
        return None
    for id, words, fits in _patterns(wrong):
        if all(map(fits, wrong)):
            text = f"Whenever your result is wrong, it is {words}.{only(evidence, wrong)}"
            return Finding(id, text, wrong[0])
    return None


def nearly_right(evidence: Evidence) -> Finding | None:
    """Most wrong numbers, and the one that is shown, are right in their first few digits."""

    def is_close(row: Row) -> bool:
        found = row.difference
        if not found or not (type(found.got) is type(found.want) is float):
            return False
        return math.isclose(found.got, found.want, rel_tol=1e-3)

    wrong = evidence.wrong
    if (
        len(wrong) < MIN_WRONG
        or not is_close(wrong[0])
        or 2 * sum(map(is_close, wrong)) < len(wrong)
    ):
        return None
    text = (
        "Your result is close, but off by more than rounding errors explain. "
        "Look for a small number that you add, or for digits that get lost on the way."
    )
    return Finding("nearly-right", text, wrong[0])


def one_sided(evidence: Evidence) -> Finding | None:
    """The least that can be said of a wrong number: that it always errs in one direction."""
    wrong = evidence.wrong
    if len(wrong) < MIN_ONE_SIDED or not all(
        is_real(row.got) and is_real(row.want) for row in wrong
    ):
        return None
    for word, errs in (
        ("high", lambda row: row.got > row.want),
        ("low", lambda row: row.got < row.want),
    ):
        if all(map(errs, wrong)):
            text = f"Whenever your result is wrong, it is too {word}. Trace this call by hand."
            return Finding(f"too-{word}", text, wrong[0])
    return None


def _patterns(wrong: list[Row]) -> Iterator[Pattern]:
    """What the answer's number might be, going by the case that is shown."""
    sample = wrong[0]
    gap = sample.got - sample.want
    if abs(gap) <= 2:
        words = f"{abs(gap)} too {'large' if gap > 0 else 'small'}"
        yield (
            "off-by-one" if abs(gap) == 1 else "offset",
            words,
            lambda row: row.got - row.want == gap,
        )
    if abs(sample.got) < 1000:
        yield "fixed-result", f"`{sample.got}`", lambda row: row.got == sample.got
    for name, value in sample.inputs.items():
        if type(value) is int:
            yield "input-returned", f"just `{name}`", _equals(name, lambda given: given)
        elif isinstance(value, list | tuple | str):
            yield from _against_a_sequence(name)


def _against_a_sequence(name: str) -> Iterator[Pattern]:
    def is_the_item(row: Row) -> bool:
        return [row.got] == list(items_of(row.inputs[name])[row.want : row.want + 1])

    def is_the_position(row: Row) -> bool:
        return [row.want] == list(items_of(row.inputs[name])[row.got : row.got + 1])

    yield "input-length", f"the length of `{name}`", _equals(name, lambda xs: len(items_of(xs)))
    yield (
        "last-position",
        f"the last position in `{name}`",
        _equals(name, lambda xs: len(items_of(xs)) - 1),
    )
    yield "item-for-position", f"an item of `{name}`, where its position is expected", is_the_item
    yield (
        "position-for-item",
        f"a position in `{name}`, where the item is expected",
        is_the_position,
    )


def _equals(name: str, measure: Callable[[Any], Any]) -> Callable[[Row], bool]:
    return lambda row: bool(row.got == measure(row.inputs[name]))
