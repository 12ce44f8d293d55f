"""What the failing inputs have in common.

A claim must be true of every public case, and must not be luck: with a hundred conditions to try,
a few failing cases always share something. So a condition counts only if as many cases, drawn at
random, would hardly ever all meet it.
"""

import math
from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import Any, NamedTuple

from graders.diagnose.evidence import Evidence, Finding, Row
from graders.diagnose.relations import relations
from graders.diagnose.traits import (
    EMPTINESS,
    SCALES,
    SIZES,
    TRAITS,
    Trait,
    extent,
    has_repeats,
    is_matrix,
)
from graders.model.values import Table

Test = Callable[[Row], bool]
MAX_PASSING = 2  # Cases that meet a condition and pass, for each that fails.
MIN_FAILING = 2  # Of the drawn cases: those that a spec writes out share much by design.
MIN_PASSING = 4
MAX_LUCK = 0.001
_TRACE = "Trace such an input by hand."
_MIDDLING = 20
_MAX_FIELDS = 4
_MAX_PAIRED = 16
_TRAITS_OF_RESULTS = ("is-empty", "is-0", "is-negative", "has-a-negative-number-in-it")
_SCALES_OF_RESULTS = ("is-small", "is-large")


class Condition(NamedTuple):
    """Something that can be true of a case. Its id is made of input names and traits' ids."""

    id: str
    text: str
    test: Test
    is_vague: bool = False  # Its words also fit some cases that do not pass its test.
    remark: str = ""  # A sentence on why such a case is special.


def shared_condition(evidence: Evidence) -> Finding | None:
    """The answer fails only on inputs of one sort, or of two."""
    if not (condition := _necessary(evidence, evidence.failing)):
        return None
    text = f"Of the cases tried, it fails only when {condition.text}."
    return Finding(f"only-when-{condition.id}", f"{text} {condition.remark or _TRACE}")


def sure_condition(evidence: Evidence) -> Finding | None:
    """The answer fails on all inputs of the sort that is shown, and on others too."""
    failing = evidence.failing
    if not (condition := _sufficient(evidence.first, failing, _others(evidence, failing))):
        return None
    text = f"It fails on every case tried in which {condition.text}, and on some others."
    return Finding(f"always-when-{condition.id}", f"{text} Trace this call by hand.")


def right_only_when(evidence: Evidence) -> Finding | None:
    """The answer mostly fails, and the few cases that it gets right are of one sort."""
    passing = _others(evidence, evidence.failing)
    if not 0 < len(passing) < len(evidence.failing):
        return None
    condition = _narrowest(passing, evidence.failing)
    if not condition or condition.test(evidence.first):
        return None
    text = f"Of the cases tried, it is right only when {condition.text}."
    return Finding(f"right-only-when-{condition.id}", f"{text} What is different in this call?")


def only(evidence: Evidence, rows: list[Row] | None = None) -> str:
    """A sentence to add to a diagnosis, if `rows`, or else the failing cases, share something."""
    condition = _necessary(evidence, evidence.failing if rows is None else rows)
    if not condition:
        return ""
    return (
        f" In the cases tried, it happens only when {condition.text}. {condition.remark}".rstrip()
    )


def _others(evidence: Evidence, rows: list[Row]) -> list[Row]:
    """The cases to tell `rows` from.

    Where the result is True or False and `rows` all want the same, a case that wants the other
    passes whatever the fault is, and so says nothing.
    """
    chosen = set(rows)
    others = [row for row in evidence.rows if row not in chosen and not row.expected.raises]
    want = rows[0].want if rows else None
    if type(want) is bool and all(row.want is want and not row.outcome.raised for row in rows):
        return [row for row in others if row.want is want]
    return others


def _necessary(evidence: Evidence, failing: list[Row]) -> Condition | None:
    """A condition that all of `failing` meet, and few other cases.

    One that no other case meets is best. Failing that, two of them may do what one cannot.
    """
    if not failing or not (passing := _others(evidence, failing)):
        return None
    single = _narrowest(failing, passing)
    if single and not any(map(single.test, passing)):
        return single
    seed = evidence.first if evidence.first in failing else failing[0]
    if either := _either(seed, failing, passing):
        return either
    return _both(failing, passing, most_passing=0 if single else len(failing)) or single


def _either(seed: Row, failing: list[Row], passing: list[Row]) -> Condition | None:
    """Two conditions that no passing case meets, and of which each failing case meets one."""
    if len(failing) > 3 * len(passing):
        return None  # Two that cover nearly every case would say nothing.
    if not (first := _sufficient(seed, failing, passing)):
        return None
    rest = [row for row in failing if not first.test(row)]
    second = _narrowest(rest, passing) if rest else None
    if not second or any(map(second.test, passing)):
        return None
    return Condition(
        f"{first.id}-or-{second.id}",
        f"{first.text}, or when {second.text}",
        lambda row: first.test(row) or second.test(row),
    )


def _both(failing: list[Row], passing: list[Row], most_passing: int) -> Condition | None:
    """Two conditions that come together in every failing case, and in few passing ones."""
    if len(failing) < MIN_FAILING or len(passing) < 2 * len(failing):
        return None
    exact = (each for each in _shared(failing, passing) if not each.is_vague)
    met = [(each, set(filter(each.test, passing))) for each in islice(exact, _MAX_PAIRED)]
    pairs = [(len(ours & theirs), a, b) for (a, ours), (b, theirs) in combinations(met, 2)]
    if not pairs:
        return None
    others, first, second = min(pairs, key=lambda pair: pair[0])
    # Each pair is one more chance to fit by luck.
    if others > most_passing or _luck(failing, passing, others) * len(pairs) >= MAX_LUCK:
        return None
    return Condition(
        f"{first.id}-and-{second.id}",
        f"{first.text} and {second.text}",
        lambda row: first.test(row) and second.test(row),
    )


def _narrowest(failing: list[Row], passing: list[Row]) -> Condition | None:
    """Of the conditions that every failing case meets, the one that fewest passing cases do."""
    if empty := _emptiness(failing, passing):
        return empty
    if sum(row.check.size > 1 for row in failing) < MIN_FAILING or len(passing) < MIN_PASSING:
        return None
    best, fewest = None, min(MAX_PASSING * len(failing), len(passing) // 2) + 1
    for condition in _shared(failing, passing):
        others = sum(1 for _ in islice(filter(condition.test, passing), fewest))
        if others < fewest and _luck(failing, passing, others) < MAX_LUCK:
            best, fewest = condition, others
        if not fewest:
            break
    return best


def _luck(failing: list[Row], passing: list[Row], others: int) -> float:
    """The chance that so many cases, drawn at random, all meet what only `others` more do."""
    draws = math.comb(len(failing) + len(passing), len(failing))
    return math.comb(len(failing) + others, others) / draws


def _emptiness(failing: list[Row], passing: list[Row]) -> Condition | None:
    """There is only one empty list, so a single case of it is all the evidence there can be."""
    remark = "A loop over it then never runs, and it has no first or last item."
    for name in failing[0].inputs:
        for id, (text, trait) in EMPTINESS.items():
            test = _has(name, trait)
            if all(map(test, failing)) and not any(map(test, passing)):
                return Condition(f"{name}-{id}", f"`{name}` {text}", test, remark=remark)
    return None


def _sufficient(seed: Row, failing: list[Row], passing: list[Row]) -> Condition | None:
    """Of the conditions that `seed` meets and no passing case does, the one most cases meet."""
    if len(passing) < MIN_PASSING or seed not in failing:
        return None
    best, most = None, MIN_FAILING - 1
    for condition in _shared([seed], passing):
        if not condition.is_vague and not any(map(condition.test, passing)):
            met = sum(map(condition.test, failing))
            luck = math.comb(len(failing), met) / math.comb(len(failing) + len(passing), met)
            if met > most and luck < MAX_LUCK:
                best, most = condition, met
    return best or _emptiness([seed], passing)


def _shared(failing: list[Row], passing: list[Row]) -> Iterator[Condition]:
    """The conditions that all of `failing` meet."""
    # The smallest cases have much in common, and the largest are slow to look at. So those of a
    # middling size go first, and rule most conditions out at once.
    ordered = [*reversed(failing[:_MIDDLING]), *failing[_MIDDLING:]]

    def met(conditions: Iterator[Condition]) -> Iterator[Condition]:
        return (condition for condition in conditions if all(map(condition.test, ordered)))

    names, sample = list(failing[0].inputs), ordered[0].inputs
    for name in names:
        yield from met(_sizes(name, failing))
    for first, second in combinations(names, 2):
        found = relations(first, second, sample)
        yield from met(Condition(id, text, _of_inputs(test)) for id, text, test in found)
    for id, (text, trait) in TRAITS.items():
        tests = {name: _has(name, trait) for name in names}
        telling = {
            name: test
            for name, test in tests.items()
            if all(map(test, ordered[:_MIDDLING]))
            if not all(map(test, passing)) and all(map(test, ordered))
        }
        yield from _together(id, text, telling)
    for name in names:
        yield from met(_ties(name, sample[name]))
    for id, (text, measure, bound) in SCALES.items():
        scales = {name: _up_to(_measuring(name, measure), bound, failing) for name in names}
        for each in _together(id, text, {name: test for name, test in scales.items() if test}):
            yield each._replace(is_vague=True)
    if not failing[0].check.holds and not isinstance(failing[0].want, Table):
        yield from met(_of_the_right_result(failing))


def _of_the_right_result(failing: list[Row]) -> Iterator[Condition]:
    tests = {id: (TRAITS[id][0], _has(None, TRAITS[id][1])) for id in _TRAITS_OF_RESULTS}
    for id in _SCALES_OF_RESULTS:
        text, measure, bound = SCALES[id]
        if within := _up_to(_measuring(None, measure), bound, failing):
            tests[id] = text, within
    for id, (text, test) in tests.items():
        yield Condition(f"the-right-result-{id}", f"the right result {text}", test, id in SCALES)


def _together(id: str, text: str, tests: dict[str, Test]) -> Iterator[Condition]:
    """Where several inputs share a trait, the cases cannot tell which of them matters."""
    if tests:
        names = " or ".join(f"`{name}`" for name in tests)
        yield Condition(
            f"{'-or-'.join(tests)}-{id}",
            f"{names} {text}",
            lambda row: all(test(row) for test in tests.values()),
            is_vague=len(tests) > 1,
        )


def _sizes(name: str, failing: list[Row]) -> Iterator[Condition]:
    def sized(id: str, text: str, axis: int, test: Callable[[int], bool]) -> Condition:
        return Condition(
            f"{name}-{id}", f"`{name}` {text}", lambda row: test(extent(row.inputs[name])[axis])
        )

    sample = failing[0].inputs[name]
    if is_matrix(sample) or isinstance(sample, Table):
        units = ["row", "column"] if is_matrix(sample) else ["row"]
    else:
        units = ["element"] if extent(sample)[0] >= 0 else []
    for axis, unit in enumerate(units):
        for id, (text, test) in SIZES.items():
            yield sized(id.format(unit), text.format(unit), axis, test)
        least = min(extent(row.inputs[name])[axis] for row in failing)
        if least > 8:
            many = sized(f"has-many-{unit}s", f"has many {unit}s", axis, least.__le__)
            yield many._replace(is_vague=True)
        elif least > 2:
            text = f"has {least} or more {unit}s"
            yield sized(f"has-{least}-or-more-{unit}s", text, axis, least.__le__)


def _ties(name: str, sample: Any) -> Iterator[Condition]:
    """For a list of tuples, that two of them agree at one position."""

    def tied_at(at: int) -> Test:
        def test(row: Row) -> bool:
            items = row.inputs[name] if type(row.inputs[name]) in (list, tuple) else ()
            return has_repeats([repr(each[at]) for each in items if _has_field(each, at)])

        return test

    if type(sample) in (list, tuple) and sample:
        for at in (at for at in range(_MAX_FIELDS) if _has_field(sample[0], at)):
            text = f"two items of `{name}` have the same `item[{at}]`"
            yield Condition(f"{name}-has-a-tie-at-{at}", text, tied_at(at))


def _has_field(item: Any, at: int) -> bool:
    return isinstance(item, list | tuple) and at < len(item)


def _of_inputs(test: Callable[[dict[str, Any]], bool]) -> Test:
    return lambda row: test(row.inputs)


def _has(name: str | None, trait: Trait) -> Test:
    return lambda row: trait(row.inputs[name] if name else row.want, row.numbers(name))


def _measuring(name: str | None, measure: Callable[[list[float]], float]) -> Callable[[Row], float]:
    return lambda row: measure(numbers) if (numbers := row.numbers(name)) else math.inf


def _up_to(measure: Callable[[Row], float], bound: float, failing: list[Row]) -> Test | None:
    """A test for measuring no more than the failing cases do, if they are all under `bound`."""
    if not all(measure(row) < bound for row in failing):
        return None
    most = max(map(measure, failing))
    return lambda row: measure(row) <= most
