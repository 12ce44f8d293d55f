"""Chooses the public cases on which versions of an answer are tried."""

from graders.judge.verdict import Trial
from graders.model.bank import Check
from graders.repair.bench import Case, Run

SAMPLE_SIZE = 8
_SMALL_STEPS = 600  # For a small case.
_LARGE_STEPS = 30_000  # For any other, which is used only if nothing else shows a fault.
_SMALL_BYTES = 400
_SMALLEST, _SPREAD, _FAILING = 10, 14, 4  # How many of each to survey.


def case_of(check: Check, number: int) -> Case:
    """A case that an instructor wrote out may well ask for a thousand rounds of a loop."""
    is_drawn = check.size > 1 or check.is_example
    is_small = is_drawn and len(check.each_packed[number]) <= _SMALL_BYTES
    return Case(check, number, _SMALL_STEPS if is_small else _LARGE_STEPS)


def to_survey(trials: list[Trial], first: Case) -> list[Case]:
    """`first`, and small cases of each check: the smallest, some failing ones and a spread."""
    cases = [first]
    for trial in trials:
        check = trial.check
        small = [at for at in range(check.size) if len(check.each_packed[at]) <= _SMALL_BYTES]
        share = check.size / max(each.check.size for each in trials)
        numbers = _spread(small, _SPREAD * share) + small[: round(_SMALLEST * share)]
        numbers += _spread(sorted(set(trial.failed) & set(small)), _FAILING * share)
        chosen = [case_of(check, number) for number in sorted(set(numbers))]
        cases += [
            case
            for case in chosen
            if case.steps == _SMALL_STEPS
            and (check is not first.check or case.number != first.number)
        ]
    return cases


def _spread(numbers: list[int], about: float) -> list[int]:
    return numbers[:: max(int(len(numbers) / about), 1)] if about >= 1 else numbers[-1:]


def sample_of(runs: list[Run], first: Run) -> list[Run]:
    """A few runs that differ as much as possible in their path through the code and its end."""
    alike: dict[object, list[Run]] = {}
    for run in sorted(runs, key=lambda run: (run is not first, run.case.size)):
        ending = run.outcome.raised.name if run.outcome.raised else run.passed
        alike.setdefault((ending, frozenset(run.lines), run.case.check.call), []).append(run)
    ranked: list[tuple[int, Run]] = []
    for group in alike.values():
        # After the smallest, those of middling size, which are less often right by chance.
        middle = len(group) // 2
        ranked += enumerate([group[0], *group[1:][middle:], *group[1:][:middle][::-1]])
    ranked.sort(key=lambda pair: pair[0])
    return [run for _, run in ranked[:SAMPLE_SIZE]]
