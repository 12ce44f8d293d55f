"""Numbers that are wrong in a regular way: by a sign, a factor, an offset, a root or rounding."""

import math
import struct
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice, zip_longest
from typing import Any

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding, Row, most_telling
from graders.diagnose.forms import subject
from graders.diagnose.formulas import Formula, Pair, candidates
from graders.model.values import compare, is_real, leaves, near, shape_of, with_tolerance
from graders.model.values.kind import for_each_part
from graders.model.values.kinds.label import is_missing

MIN_FAILING = 4  # Fewer could fit a pattern by chance.


class _NotAligned(Exception):
    """A result does not have a number wherever the right one does."""


class Part:
    """The whole result, or one item of a tuple, across the public cases."""

    def __init__(self, evidence: Evidence, *path: int) -> None:
        self.evidence, self.path = evidence, path

    def of(self, row: Row) -> tuple[Any, Any, Any]:
        """This part of the answer's result, of the right one, and of its tolerance."""
        if not self.path:
            return row.got, row.want, row.expected.tolerance
        (index,) = self.path
        if not all(isinstance(v, list | tuple) and index < len(v) for v in (row.got, row.want)):
            raise _NotAligned
        tolerances = islice(for_each_part(row.expected.tolerance), index, None)
        return row.got[index], row.want[index], next(tolerances)

    def pairs(self, rows: list[Row]) -> Iterator[Pair]:
        """Each number beside the right one. Raises _NotAligned where the two do not line up."""
        for row in rows:
            got, want, tolerance = self.of(row)
            if shape_of(got) != shape_of(want):
                raise _NotAligned
            expected = with_tolerance(want, tolerance)
            both: Iterator[Any] = zip_longest(leaves(got), expected, fillvalue=((), None))
            for ours, (theirs, room) in both:
                if _is_usable(ours) and _is_usable(theirs):
                    yield Pair(ours, theirs, room or 0.0, row)
                elif not (is_missing(ours) and is_missing(theirs)):
                    raise _NotAligned

    @cached_property
    def samples(self) -> list[Pair]:
        """Some wrong numbers, to guess constants from and to reject most formulas quickly."""
        small = [row for row in self.evidence.wrong if row.size() < 1000]
        pairs = self.pairs(small[:: -(len(small) // 12 + 1)])
        wrong = (pair for pair in pairs if not near(pair.got, pair.want, pair.tolerance))
        return [pair for pair in wrong if math.isfinite(pair.got) and math.isfinite(pair.want)]

    def everywhere(self, test: Any) -> bool:
        return all(map(test, self.samples)) and all(map(test, self.pairs(self.evidence.valued)))

    def relation(self) -> tuple[str, str] | None:
        """The id and the words for how this part is wrong."""
        try:
            if len({pair.want for pair in self.samples}) < 3:
                return None  # Almost any formula fits two points.
            for id, text, formula in candidates(self.samples):
                if self.everywhere(partial(_fits, formula)):
                    return id, text
            return self._lost_digits()
        except _NotAligned:
            return None

    def _lost_digits(self) -> tuple[str, str] | None:
        if not any(pair.want % 1 for pair in self.samples):
            return None
        for digits in range(15):
            if self.everywhere(partial(_is_rounded, digits)):
                to = f"{digits} decimals" if digits else "a whole number"
                return "rounded", f"is rounded to {to}. Return it with all of its digits."
        if self.everywhere(_is_truncated):
            text = "loses its decimals. Look for `//`, `int`, or an integer array that stores it."
            return "truncated", text + only(self.evidence)
        if any(pair.got % 2**-8 for pair in self.samples) and self.everywhere(_is_single):
            return "low-precision", "has only about seven digits. Look for `float32`."
        return None


def not_finite(evidence: Evidence) -> Finding | None:
    """Every wrong result holds NaN or an infinity, where the right one holds neither."""

    def is_finite(value: object) -> bool:
        return all(math.isfinite(leaf) for leaf in leaves(value) if type(leaf) is float)

    def is_bad(row: Row) -> bool:
        return not is_finite(row.got) and is_finite(row.want)

    if not evidence.wrong or not all(map(is_bad, evidence.wrong)):
        return None
    text = (
        "Your result holds `nan` or `inf`. NumPy gives those for a division by zero, "
        "the root of a negative number, or numbers that grow without limit."
    )
    return Finding("not-finite", text + only(evidence))


def related_numbers(evidence: Evidence) -> Finding | None:
    """One formula turns every right number into the answer's."""
    if len(evidence.wrong) < MIN_FAILING:
        return None
    wrong = _wrong_parts(evidence)
    for part in [Part(evidence), *wrong]:
        if found := part.relation():
            rest = " The rest of the result is right." if wrong == [part] else ""
            text = f"{subject(part.path)} {found[1]}{rest}"
            return Finding(found[0], text, _row_showing(part) if part.path else None)
    return None


def _row_showing(part: Part) -> Row:
    """A case in which this part is wrong, and if possible the first part that is."""
    rows = [row for row in part.evidence.wrong if compare(*part.of(row))]
    leading = [row for row in rows if row.difference and row.difference.path[:1] == part.path]
    return most_telling(leading or rows)


def one_part_wrong(evidence: Evidence) -> Finding | None:
    """Some items of a tuple are always right."""
    wrong = [part.path for part in _wrong_parts(evidence)]
    if not wrong or 10 * len(evidence.wrong) < len(evidence.valued):
        return None  # With few failures, the other parts may be right by luck.
    right = [(at,) for at in range(len(evidence.wrong[0].want)) if (at,) not in wrong]
    if not right:
        return None
    good, bad = (" and ".join(map(subject, paths)) for paths in (right, wrong))
    text = f"{good} {'are' if len(right) > 1 else 'is'} right in every case. The fault is in {bad}."
    return Finding("one-part-wrong", text + only(evidence))


def wrongly_negative(evidence: Evidence) -> Finding | None:
    """The answer is negative where no right result ever is."""
    rows = [row for row in evidence.valued if type(row.got) in (int, float) and is_real(row.want)]
    negative = [row for row in rows if row.got < -1e-6]
    if len(negative) < MIN_FAILING or len({row.want for row in rows}) < 50:
        return None
    if any(row.want < 0 for row in rows):
        return None
    text = "Your result can be negative, and in the cases tried the right one never is."
    return Finding("negative", f"{text} Which term lets it?", most_telling(negative))


def _wrong_parts(evidence: Evidence) -> list[Part]:
    """For a result that is a tuple, the items that are ever wrong."""
    rows = evidence.wrong
    if not rows or not all(
        type(row.want) is tuple
        and isinstance(row.got, list | tuple)
        and len(row.got) == len(row.want) == len(rows[0].want)
        for row in rows
    ):
        return []
    parts = [Part(evidence, index) for index in range(len(rows[0].want))]
    return [part for part in parts if any(compare(*part.of(row)) for row in rows)]


def _fits(formula: Formula, pair: Pair) -> bool:
    try:
        predicted = formula(pair.want, pair.row)
        wobble = abs(formula(pair.want + pair.tolerance, pair.row) - predicted)
    except (ArithmeticError, ValueError):  # The formula is not defined here.
        return not math.isfinite(pair.got) or abs(pair.want) <= pair.tolerance
    return near(pair.got, predicted, 2 * max(wobble, pair.tolerance))


def _is_rounded(digits: int, pair: Pair) -> bool:
    room = 10.0**-digits / 2 + pair.tolerance + 1e-12 * abs(pair.want)
    return abs(pair.got - pair.want) <= room and pair.got == round(pair.got, digits)


def _is_truncated(pair: Pair) -> bool:
    is_whole_and_close = pair.got % 1 == 0 and abs(pair.got - pair.want) <= 1 + pair.tolerance
    return is_whole_and_close or near(pair.got, pair.want, pair.tolerance)


def _is_single(pair: Pair) -> bool:
    return abs(pair.got) < 1e38 and bool(
        pair.got == struct.unpack("f", struct.pack("f", pair.got))[0]
    )


def _is_usable(leaf: Any) -> bool:
    """An int beyond the range of floats would overflow in every formula."""
    return type(leaf) is float or (type(leaf) is int and abs(leaf) < 1e300)
