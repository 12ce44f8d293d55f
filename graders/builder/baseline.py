"""Works out how much of a check an answer gets without solving the task.

Partial credit is only for what lies above this. It is stored in the bank, as a public bank lacks
the results that it would take to work it out for a `holds` check.
"""

from collections import Counter
from collections.abc import Iterator

from graders.builder.hiding import identity
from graders.judge.memorising import rough
from graders.judge.verdict import passes
from graders.model.bank import Check
from graders.model.outcome import Outcome, Raised

_COMMON_RESULTS_TRIED = 3
# A condition may accept a result that the reference never gives.
_PLAIN_CONSTANTS: tuple[object, ...] = (None, True, False, 0, 1, -1, "", [])


def add_to(check: Check) -> None:
    """Notes which of a check's cases repeat another, and how many of the rest take no work."""
    first: dict[bytes, int] = {}
    for case, packed in enumerate(check.each_packed):
        first.setdefault(identity(bytes(packed)), case)
    distinct = list(first.values())
    check.repeats = sorted(set(range(check.size)).difference(distinct))
    answers = [[constant] * len(distinct) for constant in _constants(check, distinct)]
    answers += _unchanged_inputs(check, distinct)
    check.right_by_constant = max(
        sum(passes(check, case, outcome) for case, outcome in zip(distinct, outcomes, strict=True))
        for outcomes in answers
    )


def _unchanged_inputs(check: Check, cases: list[int]) -> Iterator[list[Outcome]]:
    """Handing an input back is no more work than a constant, and sorts any list that is sorted."""
    inputs = [check.inputs(case) for case in cases]
    for name in check.call.inputs:
        yield [Outcome(given[name]) for given in inputs]
    if len(check.call.changes) > 1 and set(check.call.changes) <= set(check.call.inputs):
        yield [Outcome([given[name] for name in check.call.changes]) for given in inputs]


def _constants(check: Check, cases: list[int]) -> Iterator[Outcome]:
    """The outcomes that are most likely to be right on many cases. Always raising is one."""
    expected = [check.expected[case] for case in cases]
    looks = [(each.raises, *rough(each.value)) for each in expected]
    for look, _ in Counter(looks).most_common(_COMMON_RESULTS_TRIED):
        usual = expected[looks.index(look)]
        yield Outcome(raised=Raised([usual.raises])) if usual.raises else Outcome(usual.value)
    if check.holds:
        yield from (Outcome(value) for value in _PLAIN_CONSTANTS)
