"""Searches for the likeliest few edits that make an answer pass.

There are hundreds of edits, and so millions of sets of three. The search gets by with a thousand
or so, as it mends one failing case at a time:

1. A *draft* is the answer with some edits made, and its *target* is a small case that it fails.
2. An edit is tried on a draft only if the target runs the edited line. What the target does, such
   as raising IndexError, makes some faults likelier and rules others out.
3. The new version is run on the target alone. Most get no nearer to right, and are dropped.
4. The others are run on a sample of the cases, and become drafts if that went better on the whole.
5. One that passes the sample is run on more cases, and then graded like a submission. A case that
   it fails joins the sample.

Pairs of a draft and an edit are taken in order of cost, less a reward for the draft's progress. So
two common faults are tried before one rare fault, and the first repair is a plausible one.
"""

import heapq
import math
from collections.abc import Callable, Iterator
from itertools import count

from msgspec import Struct

from graders.edits.edit import Edit, applied, origins
from graders.edits.faults import EXTRA_CONDITION, EXTRA_STATEMENT, NEEDLESS_BRANCH
from graders.edits.twins import twins
from graders.repair.bench import Bench, Case, GiveUp, Run
from graders.repair.signs import signs_of

MAX_EDITS = 3
_FIRST_BATCH, _LARGEST_BATCH = 12, 64  # Versions that go to the worker together.
_REWARD = 2.5  # For a draft that has mended nearly all that was wrong.
_FOR_ANOTHER_EDIT, _FOR_A_TWIN = 0.5, 1.0
_MOST_TARGETS, _FOR_ANOTHER_TARGET = 3, 1.5
_FOR_A_SIGN, _FOR_THE_RAISING_LINE, _FOR_A_SUSPECT_LINE = 1.5, 1.0, 0.7
_PER_DRAFT = 1  # Units of work for each edit, to rank them.
_REMOVALS = (NEEDLESS_BRANCH, EXTRA_STATEMENT, EXTRA_CONDITION)

Edits = tuple[Edit, ...]


class Draft(Struct, eq=False):
    """The answer with some edits, and its runs on the sample."""

    edits: Edits
    runs: list[Run]
    target: Run

    @property
    def distance(self) -> float:
        """How far it is from passing."""
        return _distance(self.runs)


class Search:
    """One search. `prove` grades a version in full, and tells whether it is a repair,
    or else gives a case that it fails.
    """

    def __init__(
        self,
        text: str,
        edits: list[Edit],
        bench: Bench,
        sample: list[Case],
        further: list[Case],
        prove: Callable[[Edits], Case | bool],
    ) -> None:
        self._text, self._edits, self._bench, self._prove = text, edits, bench, prove
        self._sample, self._further = sample, further
        self._twins = list(twins(text, edits))
        # A pair without edits stands for a draft whose edits have not been ranked yet.
        self._waiting: list[tuple[float, int, Draft, Edits]] = []
        self._order = count()
        self._tried: set[tuple[str, Case]] = set()  # Versions, with the targets that they met.
        self._sampled = {text}
        self._first_distance = 1.0

    def repair(self, runs: list[Run]) -> Edits | None:
        """The edits that mend the answer, if any are found. `runs` are its own on the sample."""
        self._first_distance = _distance(runs)
        self._queue((), runs, [run for run in runs if not run.passed], 0)
        size = _FIRST_BATCH
        try:
            while self._waiting and self._bench.work_left > 0:
                if found := self._try(self._next_pairs(size)):
                    return found
                size = min(size * 3 // 2, _LARGEST_BATCH)
        except GiveUp:
            pass
        return None

    def _next_pairs(self, size: int) -> dict[str, tuple[Draft, Edits]]:
        """The most promising versions that have not been tried, by their source."""
        pairs: dict[str, tuple[Draft, Edits]] = {}
        while self._waiting and len(pairs) < size:
            priority, _, draft, added = heapq.heappop(self._waiting)
            if not added:
                self._rank_edits(draft, priority)
            elif not any(edit.clashes_with(made) for edit in added for made in draft.edits):
                edits = draft.edits + added
                source = applied(self._text, edits)
                attempt = source, draft.target.case
                if not (attempt in self._tried or source in self._sampled or source in pairs):
                    self._tried.add(attempt)
                    pairs[source] = draft, edits
        return pairs

    def _rank_edits(self, draft: Draft, start: float) -> None:
        self._bench.work_left -= _PER_DRAFT * len(self._edits)
        costs = dict(self._costs(draft))
        options: list[tuple[float, Edits]] = [(cost, (edit,)) for edit, cost in costs.items()]
        for edits in self._twins:
            if len(draft.edits) + len(edits) <= MAX_EDITS and any(map(costs.__contains__, edits)):
                cost = min(costs.get(edit, math.inf) for edit in edits)
                options.append((cost + _FOR_A_TWIN * (len(edits) - 1), edits))
        for cost, edits in options:
            heapq.heappush(self._waiting, (start + cost, next(self._order), draft, edits))

    def _costs(self, draft: Draft) -> Iterator[tuple[Edit, float]]:
        """The edits that could mend a draft's target, each with its cost in view of that call."""
        target, origin = draft.target, dict(enumerate(origins(self._text, draft.edits), 1))
        signs = signs_of(target.case.check, target.case.number, target.outcome)
        raising = origin.get(target.outcome.raised.line) if target.outcome.raised else None
        run = {origin.get(line) for line in target.lines}
        cleared = {origin.get(line) for each in draft.runs if each.passed for line in each.lines}
        for edit in self._edits:
            has_sign = not signs.isdisjoint(edit.fault.signs)
            if edit.fault.needs_sign and not has_sign:
                continue
            if edit.lines_run and run.isdisjoint(edit.lines_run):
                continue
            cost = edit.cost - has_sign * _FOR_A_SIGN
            cost -= (edit.line == raising) * _FOR_THE_RAISING_LINE
            cost -= bool(cleared and edit.line not in cleared) * _FOR_A_SUSPECT_LINE
            yield edit, cost

    def _try(self, pairs: dict[str, tuple[Draft, Edits]]) -> Edits | None:
        """Runs some versions. Gives the first that is a repair, and keeps any that is progress."""
        by_target: dict[Case, list[str]] = {}
        for source, (draft, _) in pairs.items():
            by_target.setdefault(draft.target.case, []).append(source)
        nearer = {
            source
            for case, sources in by_target.items()
            for source, (run,) in zip(sources, self._bench.run(sources, [case]), strict=True)
            if run.nearness > pairs[source][0].target.nearness
            if run.passed or len(pairs[source][1]) < MAX_EDITS
        }
        sources = [source for source in pairs if source in nearer]
        self._sampled |= nearer
        for source, runs in zip(sources, self._bench.run(sources, self._sample), strict=True):
            draft, edits = pairs[source]
            if not all(run.passed for run in runs):
                self._keep(edits, runs, draft)
            elif failure := self._further_failure(source):
                self._keep(edits, [*runs, failure], draft)
            else:
                for version in dict.fromkeys([self._simplest(edits), edits]):
                    if (verdict := self._prove(version)) is True:
                        return version
                if isinstance(verdict, Case):
                    self._keep(edits, [*runs, *self._add_to_sample(source, verdict)], draft)
        return None

    def _further_failure(self, source: str) -> Run | None:
        """The smallest of the further cases that a version fails. It joins the sample."""
        failing = _failing(self._bench.run([source], self._further)[0])
        self._sample += [run.case for run in failing[:1]]
        return failing[0] if failing else None

    def _add_to_sample(self, source: str, case: Case) -> list[Run]:
        self._sample.append(case)
        return self._bench.run([source], [case])[0]

    def _simplest(self, edits: Edits) -> Edits:
        """The repair without any edit that is needless, or that only disables its line."""
        for edit in edits:
            others = tuple(other for other in edits if other is not edit)
            options = [others] if others else []
            if edit.fault not in _REMOVALS:
                removals = (each for each in self._edits if each.fault in _REMOVALS)
                options += [
                    (*others, removal)
                    for removal in removals
                    if removal.line == edit.line and not any(map(removal.clashes_with, others))
                ]
            for cases in (self._sample, self._further):
                runs = self._bench.run([applied(self._text, option) for option in options], cases)
                pairs = zip(options, runs, strict=True)
                options = [option for option, own in pairs if not _failing(own)]
            edits = options[0] if options else edits
        return edits

    def _keep(self, edits: Edits, runs: list[Run], parent: Draft) -> None:
        """Makes a version a draft, if it has room for a further edit and is worth one."""
        failing = _failing(runs)
        distance = _distance(runs)
        if not failing or len(edits) == MAX_EDITS:
            return
        progress = 1 - distance / self._first_distance
        setback = max(distance / parent.distance - 1, 0)
        cost = sum(edit.cost + _FOR_ANOTHER_EDIT for edit in edits)
        failing.sort(key=lambda run: run.case is not parent.target.case)
        priority = cost - _REWARD * progress + setback
        self._queue(edits, runs, failing, priority - 1)

    def _queue(self, edits: Edits, runs: list[Run], failing: list[Run], priority: float) -> None:
        """Queues a draft with the first of `failing` as its target, and later with others."""
        ways = {frozenset(run.lines): run for run in reversed(failing)}
        targets = [run for run in failing if run in ways.values()][:_MOST_TARGETS]
        for rank, target in enumerate(targets):
            start = priority + rank * _FOR_ANOTHER_TARGET
            draft = Draft(edits, runs, target)
            heapq.heappush(self._waiting, (start, next(self._order), draft, ()))


def _failing(runs: list[Run]) -> list[Run]:
    """The smallest first."""
    return sorted((run for run in runs if not run.passed), key=lambda run: run.case.size)


def _distance(runs: list[Run]) -> float:
    return sum(1 - run.nearness for run in runs) / len(runs)
