"""Works out what a student could earn by copying results from the public bank."""

from collections import Counter
from collections.abc import Iterator

from graders.builder.hiding import identity
from graders.judge.memorising import fingerprint
from graders.judge.score import score
from graders.judge.verdict import Trial, judge
from graders.model.bank import Check, Exercise, Expected
from graders.model.outcome import Outcome, Raised

MAX_SHARE = 0.1
_Key = tuple[str, bytes]  # A call's code, and its arguments.


def share_earned(exercise: Exercise) -> float:
    """The share of the points that the best table of the public cases earns.

    It is judged without being run, so that it knows every public call, whatever its form. For
    other inputs it either raises, or guesses the most common result of that call.
    """
    if not exercise.points:
        return 0.0
    public = [check for check in exercise.checks if not check.hidden]
    scores = [
        score(exercise, [_trial(check, public, guesses) for check in exercise.checks]).score
        for guesses in (False, True)
    ]
    return max(scores) / exercise.points


def given_away(exercise: Exercise) -> Iterator[str]:
    """The names of the hidden checks that share a case with a public check."""
    public = [check for check in exercise.checks if not check.hidden]
    for check in exercise.checks:
        if check.hidden and _table(check, public).keys() & set(_keys(check)):
            yield check.name


def _trial(check: Check, public: list[Check], guesses: bool) -> Trial:
    table = _table(check, public)
    otherwise = Expected(raises="KeyError")
    if guesses and table and check.call.inputs:
        counts = Counter(fingerprint(each.value) for each in table.values())
        otherwise = max(table.values(), key=lambda each: counts[fingerprint(each.value)])
    results = (table.get(key, otherwise) for key in _keys(check))
    outcomes = [
        Outcome(raised=Raised([each.raises])) if each.raises else Outcome(each.value)
        for each in results
    ]
    return judge(check, outcomes)


def _table(check: Check, public: list[Check]) -> dict[_Key, Expected]:
    """The results that the public bank gives away for a check. Its own `holds` can be solved."""
    return {
        key: expected
        for other in public
        if other.call.code == check.call.code and other.holds in (None, check.holds)
        for key, expected in zip(_keys(other), other.expected, strict=True)
    }


def _keys(check: Check) -> list[_Key]:
    return [(check.call.code, identity(bytes(packed))) for packed in check.each_packed]
