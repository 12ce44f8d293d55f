"""Tells answers that solve a task from those that guess, or that repeat the public cases."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from graders.judge.verdict import Trial
from graders.model.values import leaves, show

# An honest answer is as likely to fail a public case as an unseen one. So it is this rare for all
# of its failures in a check to fall on the unseen cases.
MAX_LUCK = 1e-4
DOUBTFUL_LUCK = 1e-2


def earns_on_no_check(trials: list[Trial], shares: dict[str, float]) -> bool:
    """Whether the answer has nothing to show but worked examples. `shares` are by check."""
    counted = _without_examples(trials)
    return bool(counted) and not any(shares[trial.check.name] for trial in counted)


def _without_examples(trials: list[Trial]) -> list[Trial]:
    return [trial for trial in trials if not (trial.check.is_example or trial.check.confirms)]


def is_guess(trials: list[Trial]) -> bool:
    """Whether the answer is constant or knows only the examples."""
    drawn = _without_examples(trials)
    public = [trial for trial in drawn if not trial.check.hidden]
    direct = [trial for trial in public if trial.check.call == public[0].check.call]
    if all(trial.passed for trial in direct) or drawn[0].check.is_question:
        return False
    examples = (trial.check for trial in trials if trial.check.is_example)
    shown = _distinct(each.value for check in examples for each in check.expected)
    given = _distinct(each.value for trial in direct for each in trial.outcomes if not each.raised)
    wanted = _distinct(each.value for trial in direct for each in trial.check.expected)
    return len(given) <= 1 or len(given - shown) <= 1 < len(wanted - shown)


def is_lookup(trials: list[Trial], also_if_failed: bool) -> bool:
    """Whether the answer passes a check's public cases, and fails its unseen ones beyond chance.

    With partial credit a table could leave out a public case on purpose, so `also_if_failed` looks
    at failed checks too.
    """
    return any(
        luck < MAX_LUCK and (public.passed or also_if_failed) for public, luck in _lucks(trials)
    )


def doubted_checks(trials: list[Trial]) -> set[str]:
    """The names of the checks whose unseen cases go so much worse that those right may be guessed.

    This is too little to call the answer a lookup, but such a check earns no partial credit.
    """
    return {public.check.name for public, luck in _lucks(trials) if luck < DOUBTFUL_LUCK}


def _lucks(trials: list[Trial]) -> Iterator[tuple[Trial, float]]:
    """Each public trial, with the chance that an honest answer does so much worse on unseen cases.

    An honest fault may hit whole regimes, and the unseen cases come from only a few. So those of a
    failed check are held against its public cases of the same regimes.
    """
    by_name = {trial.check.name: trial for trial in trials}
    for unseen in trials:
        if public := by_name.get(unseen.check.confirms):
            cases = {
                case
                for case in range(len(public.outcomes))
                if public.passed or public.check.regimes[case] in unseen.check.regimes
            }
            yield public, _luck(len(cases), len(cases - public.right), unseen)


def _luck(public_cases: int, public_failures: int, unseen: Trial) -> float:
    """The chance that so many of all the failures fall on the unseen cases, or more."""
    failures = public_failures + len(unseen.failed)
    ways = sum(
        math.comb(len(unseen.outcomes), there) * math.comb(public_cases, failures - there)
        for there in range(len(unseen.failed), failures + 1)
    )
    return ways / math.comb(public_cases + len(unseen.outcomes), failures)


def solves_some_unseen(trials: list[Trial]) -> bool:
    """Whether the answer gets more unseen cases right than always giving one result would."""
    unseen = [trial for trial in trials if trial.check.confirms]
    wanted = _distinct(each.value for trial in unseen for each in trial.check.expected)
    right = _distinct(trial.check.expected[case].value for trial in unseen for case in trial.right)
    return bool(right) and len(right) >= min(2, len(wanted))


def _distinct(results: Iterable[Any]) -> set[frozenset[str]]:
    """Up to 20 different results."""
    found: set[frozenset[str]] = set()
    for result in results:
        found.add(fingerprint(result))
        if len(found) == 20:
            break
    return found


def fingerprint(result: Any) -> frozenset[str]:
    """The same for results that look alike. An array full of one number counts as that number."""
    return frozenset(rough(result))


def rough(value: Any, digits: int = 6) -> list[str]:
    """The single values inside `value` as text, with rounding errors gone."""
    return [
        f"{leaf + 0.0:.{digits}g}"
        if type(leaf) in (int, float) and abs(leaf) < 1e300
        else show(leaf)
        for leaf in islice(leaves(value), 100)
    ]
