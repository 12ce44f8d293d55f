"""Chooses the public cases on which versions of an answer are tried."""

from msgspec.structs import replace

from graders.judge.verdict import Trial
from graders.model.bank import Check
from graders.repair.bench import Bench, Case, Run

SMALL_STEPS = 400
LARGE_STEPS = 30_000  # For a case that is used only as no small one shows a fault.
_SMALL_BYTES = 400
_SAMPLE_SIZE = 8
_SMALLEST, _SPREAD, _FAILING = 10, 14, 4  # How many of each to survey, of the largest check.


def survey(text: str, trials: list[Trial], shown: Case, bench: Bench) -> list[Run]:
    """The runs of the answer itself on the case that is `shown`, and then on small cases."""
    cases = [case for case in _small_cases(trials) if case.key != shown.key]
    (runs,) = bench.run([text], [shown, *cases], notes_sorts=True)
    runs.sort(key=lambda run: run.case is not shown)
    # A case is long, and not endless, if the answer got through it when it was graded.
    finished = {trial.check.name: len(trial.outcomes) for trial in trials}
    long = [
        run
        for run in runs
        if run.is_out_of_steps and run.case.number < finished[run.case.check.name]
    ]
    if runs[0] in long:
        ((runs[0],),) = bench.run([text], [replace(shown, steps=LARGE_STEPS)])
    return [run for run in runs if run not in long]


def case_of(check: Check, number: int) -> Case:
    """A case that an instructor wrote out may well ask for a thousand rounds of a loop."""
    is_drawn = check.size > 1 or check.is_example
    is_small = is_drawn and len(check.each_packed[number]) <= _SMALL_BYTES
    return Case(check, number, SMALL_STEPS if is_small else LARGE_STEPS)


def _small_cases(trials: list[Trial]) -> list[Case]:
    """Of each check: the smallest, some that fail, and a spread of the others."""
    chosen = []
    largest = max(trial.check.size for trial in trials)
    for trial in trials:
        cases = (case_of(trial.check, number) for number in range(trial.check.size))
        small = [case for case in cases if case.steps == SMALL_STEPS]
        failed, share = set(trial.failed), trial.check.size / largest
        chosen += small[: round(_SMALLEST * share)] + _spread(small, _SPREAD * share)
        chosen += _spread([case for case in small if case.number in failed], _FAILING * share)
    return list(dict.fromkeys(chosen))


def _spread(cases: list[Case], about: float) -> list[Case]:
    return cases[:: max(int(len(cases) / about), 1)] if about >= 1 else cases[-1:]


def sample_of(runs: list[Run]) -> list[Run]:
    """The first failing run, and a few that differ in their path through the code or its end."""
    first = next(run for run in runs if not run.passed)
    alike: dict[object, list[Run]] = {}
    for run in sorted(runs, key=lambda run: (run is not first, run.case.size)):
        ending = run.outcome.raised.name if run.outcome.raised else run.passed
        alike.setdefault((ending, frozenset(run.lines), run.case.check.call), []).append(run)
    ranked: list[tuple[int, Run]] = []
    for smallest, *others in alike.values():
        # Those of middling size come next, as they are less often right by chance.
        middle = len(others) // 2
        ranked += enumerate([smallest, *others[middle:], *reversed(others[:middle])])
    ranked.sort(key=lambda pair: pair[0])
    return [run for _, run in ranked[:_SAMPLE_SIZE]]
