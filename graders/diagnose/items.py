"""Lists with the wrong items, or the right ones out of order, held against the list they are from.

A pattern is named only if every wrong result fits it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding, Row
from graders.diagnose.traits import has_repeats

MIN_WRONG = 3  # Fewer could fit a pattern by chance.


class Lists:
    """The answer's result, the right one, and the input that the items come from."""

    def __init__(self, row: Row, name: str | None) -> None:
        self.got, self.want = list(row.got), list(row.want)
        self.given = list(row.inputs[name]) if name else []

    @cached_property
    def extra(self) -> Counter[Any]:
        return Counter(self.got) - Counter(self.want)

    @cached_property
    def lost(self) -> Counter[Any]:
        return Counter(self.want) - Counter(self.got)

    @property
    def is_reordered(self) -> bool:
        return len(self.got) == len(self.want) and not self.lost

    @property
    def has_only_extra(self) -> bool:
        return bool(self.extra) and not self.lost

    @property
    def has_only_lost(self) -> bool:
        return bool(self.lost) and not self.extra


def _is_sorted(items: Sequence[Any], falling: bool = False) -> bool:
    try:
        return list(items) == sorted(items, reverse=falling)
    except TypeError:  # They have no order.
        return False


def _keeps_last_copies(each: Lists) -> bool:
    return each.got == list(dict.fromkeys(each.given[::-1]))[::-1]


def _takes_the_other_end(each: Lists) -> bool:
    """Whether it has the smallest few where the largest few are wanted, or the reverse."""
    size = len(each.want)
    try:
        rising = sorted(each.given)
        ends = [rising[:size], rising[len(rising) - size :]]
        return bool(size) and [sorted(each.got), sorted(each.want)] in (ends, ends[::-1])
    except TypeError:
        return False


def _is_made_of_positions(each: Lists) -> bool:
    are_positions = all(type(at) is int and 0 <= at < len(each.given) for at in each.got)
    return are_positions and [each.given[at] for at in each.got] == each.want


Pattern = tuple[str, Callable[[Lists], bool], str]
# fmt: off
# In the words, {} stands for the input. The more particular patterns come first.
_AGAINST_THE_INPUT: tuple[Pattern, ...] = (
    ("input-returned", lambda each: each.got == each.given,
     "Each wrong result is just {}, unchanged."),
    ("last-copy-kept", _keeps_last_copies,
     "Where {} has an item more than once, your result keeps the last copy. Which should stay?"),
    ("only-neighbours-compared", lambda each: each.got == [x for x, _ in groupby(each.given)],
     "A repeated item is dropped only if it stands right next to its copy in {}."),
    ("opposite-items", lambda each: Counter(each.got + each.want) == Counter(each.given),
     "Your result holds exactly the items of {} that should be left out. Is a test reversed?"),
    ("positions-for-items", _is_made_of_positions,
     "Your result holds positions in {}, where the items at those positions are expected."),
    ("repeated-items-lost",
     lambda each: each.has_only_lost and not set(each.lost) & set(each.got)
     and all(each.given.count(item) > 1 for item in each.lost),
     "An item that is in {} more than once is lost altogether."),
    ("items-added-again", lambda each: not each.lost and set(each.got) <= set(each.given)
     and bool(Counter(each.got) - Counter(each.given)),
     "Your result has more copies of an item than {} itself has. Is one added more than once?"),
)
_SORTED: tuple[Pattern, ...] = (
    ("sorted", lambda each: each.is_reordered and _is_sorted(each.got),
     "The items are right, but yours are sorted in rising order, and the expected ones are not."),
    ("sorted", lambda each: each.is_reordered and _is_sorted(each.got, falling=True),
     "The items are right, but yours are sorted in falling order, and the expected ones are not."),
)
_AGAINST_THE_RIGHT_RESULT: tuple[Pattern, ...] = (
    ("other-end", _takes_the_other_end,
     "Your result takes its items from the wrong end of {} in order of size. "
     "Check which way you compare or sort."),
    ("empty-result", lambda each: not each.got,
     "Each wrong result is empty. Does anything ever get into it?"),
    ("too-short", lambda each: each.got == each.want[:1],
     "Your result stops after its first item. Does a loop end too soon?"),
    ("one-too-few", lambda each: each.got == each.want[:-1],
     "Your result is right, but for lacking the last item. Check where a loop or a slice ends."),
    ("one-too-few", lambda each: each.got == each.want[1:],
     "Your result is right, but for lacking the first item. Check where a loop or a slice starts."),
    ("too-short", lambda each: each.got == each.want[: len(each.got)],
     "Your result starts right, but stops too soon. What ends it?"),
    ("one-too-many", lambda each: each.got[:-1] == each.want,
     "Your result is right, but for one more item at its end. Check where a loop or a slice ends."),
    ("repeats-kept", lambda each: each.has_only_extra and set(each.got) == set(each.want),
     "Your result has all the right items, but some of them more often than it should."),
    ("too-long", lambda each: each.got[: len(each.want)] == each.want,
     "Your result starts right, but goes on where it should stop."),
    ("repeats-lost", lambda each: has_repeats(each.want) and not has_repeats(each.got)
     and set(each.got) >= set(each.want),
     "Your result has only one copy of an item that should be there more than once."),
    ("too-long", lambda each: each.has_only_extra,
     "Your result has all the right items, but also some that should not be there."),
    ("too-short", lambda each: each.has_only_lost,
     "Your result lacks items that should be there. Find the step at which one is left out."),
    ("repeats-kept", lambda each: has_repeats(each.got) and not has_repeats(each.want),
     "Each wrong result holds some item more than once, and the right one does not."),
    ("wrong-copies", lambda each: set(each.got) == set(each.want),
     "Your result has the right values, but not each as often, or in the place, that it should."),
)
# fmt: on
_LEFT_AS_IT_WAS = "Your function leaves {} as it was, and the task is to change that very list."
# To say when these happen would only repeat them.
_SAYING_IT_ALL = {"last-copy-kept", "only-neighbours-compared", "repeated-items-lost", "sorted"}
_SAYING_IT_ALL |= {"ties-out-of-order", "sorted-by-part", "other-end", "opposite-items"}


def wrong_selection(evidence: Evidence) -> Finding | None:
    """Which items the wrong results keep, lose or move."""
    rows = [row for row in evidence.wrong if row.difference]
    if len(rows) < MIN_WRONG or not all(_is_countable(row.got, row.want) for row in rows):
        return None
    name = _source_of_items(rows)
    if not name and not _is_exact_list(rows):
        return None
    lists = [Lists(row, name) for row in rows]
    if all(each.is_reordered and each.got == each.want[::-1] for each in lists):
        return None  # Another rule says that it is reversed.
    patterns = [*(_AGAINST_THE_INPUT if name else ()), *_orders(lists[-1]), *_SORTED]
    is_only_order = all(each.is_reordered for each in lists)
    if not is_only_order:
        patterns += _AGAINST_THE_RIGHT_RESULT
    for id, fits, text in patterns:
        if all(map(fits, reversed(lists))):  # A long list rules a pattern out soonest.
            condition = "" if id in _SAYING_IT_ALL else only(evidence, rows)
            is_in_place = id == "input-returned" and name in rows[0].check.call.changes
            words = (_LEFT_AS_IT_WAS if is_in_place else text).format(f"`{name}`")
            return Finding("wrong-order" if is_only_order else id, words + condition, rows[0])
    return None


def _orders(sample: Lists) -> Iterator[Pattern]:
    """Ways in which tuples may be sorted by the wrong one of their parts, or the wrong way."""
    if not sample.want or type(sample.want[0]) is not tuple:
        return

    def parts(items: list[Any], at: int) -> list[Any]:
        return [item[at : at + 1] if type(item) is tuple else () for item in items]

    def differs_in_ties(at: int) -> Callable[[Lists], bool]:
        return lambda each: each.is_reordered and parts(each.got, at) == parts(each.want, at)

    def is_sorted_by(at: int, falling: bool) -> Callable[[Lists], bool]:
        return lambda each: each.is_reordered and _is_sorted(parts(each.got, at), falling)

    positions = range(len(sample.want[0]))
    for at in positions:
        text = f"The order is right, except among items with the same `item[{at}]`."
        yield "ties-out-of-order", differs_in_ties(at), f"{text} How should a tie be broken?"
    for at in positions:
        for falling, word in ((False, "rising"), (True, "falling")):
            text = f"The items are right, but yours are in {word} order of `item[{at}]`."
            yield "sorted-by-part", is_sorted_by(at, falling), f"{text} What does the task ask?"


def _is_countable(*collections: Any) -> bool:
    """Whether each is a list or tuple of values that a set can hold."""
    if not all(type(each) in (list, tuple) for each in collections):
        return False
    try:
        for each in collections:
            hash(tuple(each))
    except TypeError:
        return False
    return True


def _is_exact_list(rows: list[Row]) -> bool:
    """Computed floats are seldom equal, and a tuple of one length is several results."""
    has_floats = any(type(item) is float for row in rows for item in row.want)
    is_one_size = len({len(row.want) for row in rows}) == 1
    return not has_floats and not (type(rows[0].want) is tuple and is_one_size)


def _source_of_items(rows: list[Row]) -> str | None:
    """The input that all the right items are taken from, if there is one."""
    for name in rows[0].inputs:
        if all(
            _is_countable(row.inputs[name]) and set(row.want) <= set(row.inputs[name])
            for row in rows
        ):
            return name
    return None
