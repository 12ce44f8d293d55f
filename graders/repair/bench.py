"""Runs versions of an answer on public cases, and keeps count of the work that this takes.

The worker is sent code and inputs. Its outcomes are judged here, as it never holds what is right.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import asdict

from graders.model.bank import Check
from graders.model.call import Call
from graders.model.outcome import Outcome
from graders.repair.signs import nearness
from graders.worker.wire import OUT_OF_STEPS, Job, Replay, Reply

# A unit of work takes about a microsecond. These prices were fitted on real answers.
BUDGET = 180_000
_TO_FINISH = 20_000  # For the steps of an order that the budget no longer covers.
_PER_ORDER, _PER_VERSION, _PER_CALL = 300, 45, 30
_CHARACTERS_PER_UNIT, _BYTES_PER_UNIT = 7, 40


class GiveUp(Exception):
    """A version did something that only the worker's limits could stop."""


class Case(Struct, eq=False):
    """One public case, and the steps that a version may take on it."""

    check: Check
    number: int
    steps: int

    @property
    def key(self) -> tuple[str, int]:
        return self.check.name, self.number

    @property
    def size(self) -> int:
        return len(self.check.each_packed[self.number])


class Run(Struct, eq=False):
    """What one version did on one case."""

    case: Case
    outcome: Outcome
    nearness: float
    lines: list[int]  # Those of the version that ran.

    @property
    def passed(self) -> bool:
        return self.nearness == 1

    @property
    def is_out_of_steps(self) -> bool:
        return self.outcome.raised is not None and self.outcome.raised.name == OUT_OF_STEPS


def failing(runs: list[Run]) -> list[Run]:
    """Those that did not pass, the smallest case first."""
    return sorted((run for run in runs if not run.passed), key=lambda run: run.case.size)


class Bench:
    """`job_for` makes the order for some cases, and `carry_out` sends it."""

    def __init__(
        self,
        job_for: Callable[[Call, list[Case]], Job],
        carry_out: Callable[[list[Job]], Iterator[Reply]],
        price_of_step: float,
    ) -> None:
        self._job_for, self._carry_out, self._price_of_step = job_for, carry_out, price_of_step
        self._jobs: dict[tuple[Case, ...], dict[str, object]] = {}
        self.work_left: float = BUDGET
        self.sorts: dict[str, frozenset[str]] = {}  # Of the variables, from `notes_sorts`.

    def run(
        self, sources: list[str], cases: Sequence[Case], notes_sorts: bool = False
    ) -> list[list[Run]]:
        """For each version, its runs on the cases. Those with one call come together."""
        if not sources:
            return []
        calls = list(dict.fromkeys(case.check.call for case in cases))
        ordered = sorted(cases, key=lambda case: (calls.index(case.check.call), case.steps))
        groups = [
            tuple(group)
            for _, group in groupby(ordered, lambda case: (case.check.call, case.steps))
        ]
        self.work_left -= sum(_PER_VERSION + len(each) // _CHARACTERS_PER_UNIT for each in sources)
        orders: list[Job] = [self._order(sources, group, notes_sorts) for group in groups]
        replies = list(self._carry_out(orders))
        runs: list[list[Run]] = [[] for _ in sources]
        for group, order, reply in zip(groups, orders, replies, strict=True):
            if not len(reply.outcomes) == len(reply.lines_run) == order.size:
                raise GiveUp
            self._take(reply, sources, group, runs)
        return runs

    def _order(self, sources: list[str], cases: tuple[Case, ...], notes_sorts: bool) -> Replay:
        if cases not in self._jobs:
            self._jobs[cases] = asdict(self._job_for(cases[0].check.call, list(cases)))
        return Replay(
            **self._jobs[cases] | {"size": len(sources) * len(cases)},  # type: ignore[arg-type]
            sources=sources,
            steps_per_call=cases[0].steps,
            steps_in_all=int(max(self.work_left, _TO_FINISH) / self._price_of_step),
            notes_sorts=notes_sorts,
        )

    def _take(
        self, reply: Reply, sources: list[str], cases: tuple[Case, ...], runs: list[list[Run]]
    ) -> None:
        """Judges a reply, adds it to each version's runs, and pays for it."""
        results = zip(reply.outcomes, reply.lines_run, strict=True)
        for source, own in zip(sources, runs, strict=True):
            length = source.count("\n")
            for case, (outcome, lines) in zip(cases, results, strict=False):
                near = nearness(case.check, case.number, outcome, length)
                own.append(Run(case, outcome, near, lines))
        per_version = sum(_PER_CALL + case.size // _BYTES_PER_UNIT for case in cases)
        steps = max(reply.step_count, 0)
        self.work_left -= _PER_ORDER + per_version * len(sources) + steps * self._price_of_step
        for name, sorts in reply.sorts.items():
            self.sorts[name] = self.sorts.get(name, frozenset()) | sorts
