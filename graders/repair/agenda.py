"""Decides which edit to try next, and on which version of the answer.

Costs add up, and are lowered by whatever speaks for an edit. So two common faults are tried before
one rare fault, and the first repair that is found is a plausible one.
"""

import heapq
import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from graders.edits.edit import Edit, Edits, origins
from graders.edits.twins import twins
from graders.repair.bench import Run, failing
from graders.repair.signs import signs_of

MAX_EDITS = 3
_MOST_TARGETS = 3  # For one version.
# These are added to a cost.
_FOR_ANOTHER_EDIT, _FOR_A_TWIN, _FOR_ANOTHER_TARGET = 0.5, 1.0, 1.5
# And these are taken off it.
_FOR_A_SIGN, _FOR_THE_RAISING_LINE, _FOR_A_SUSPECT_LINE = 1.5, 1.0, 0.7
_FOR_ANY_PROGRESS, _FOR_FULL_PROGRESS = 1.0, 2.5


class Draft(Struct, eq=False):
    """The answer with some edits, its runs on the sample, and the failing one to mend next."""

    edits: Edits
    runs: list[Run]
    target: Run


class _Entry(NamedTuple):
    cost: float
    arrival: int  # Settles ties, so that the search repeats.
    draft: Draft
    added: Edits  # Empty until the draft's turn has come, as most never get one.


class Agenda:
    """The versions that are still to be tried, the most promising first."""

    def __init__(self, text: str, edits: list[Edit], runs: list[Run]) -> None:
        """`runs` are those of `text` itself. Its first failing one is the first target."""
        self._text, self._edits = text, edits
        self._twins = list(twins(text, edits))
        self._entries: list[_Entry] = []
        self._arrivals = count()
        self.ranked = 0  # How many edits it has weighed, which is work too.
        self._first_distance = _distance(runs)
        self._add_drafts((), runs, [run for run in runs if not run.passed], 0)

    def take(self) -> tuple[Draft, Edits] | None:
        """A draft, and its edits together with those to try on it."""
        while self._entries:
            cost, _, draft, added = heapq.heappop(self._entries)
            if not added:
                self._add_edits(draft, cost)
            elif not any(edit.clashes_with(made) for edit in added for made in draft.edits):
                return draft, draft.edits + added
        return None

    def follow_up(self, edits: Edits, runs: list[Run], parent: Draft) -> None:
        """Makes a draft of a version that did better on its parent's target, but still fails."""
        if len(edits) == MAX_EDITS:
            return
        progress = 1 - _distance(runs) / self._first_distance
        setback = max(_distance(runs) / _distance(parent.runs) - 1, 0)
        cost = sum(edit.cost + _FOR_ANOTHER_EDIT for edit in edits) + setback
        cost -= _FOR_ANY_PROGRESS + _FOR_FULL_PROGRESS * progress
        targets = sorted(failing(runs), key=lambda run: run.case is not parent.target.case)
        self._add_drafts(edits, runs, targets, cost)

    def keep_single_edits(self, most_cost: float) -> None:
        """Drops all that would take several edits, or one that costs more."""
        self._entries = sorted(
            entry
            for entry in self._entries
            if not entry.draft.edits and len(entry.added) == 1 and entry.added[0].cost <= most_cost
        )

    def _add(self, cost: float, draft: Draft, added: Edits) -> None:
        heapq.heappush(self._entries, _Entry(cost, next(self._arrivals), draft, added))

    def _add_drafts(self, edits: Edits, runs: list[Run], targets: list[Run], cost: float) -> None:
        """One for each of the first few targets that take different paths through the code."""
        by_path: dict[frozenset[int], Run] = {}
        for target in targets:
            by_path.setdefault(frozenset(target.lines), target)
        for rank, target in enumerate(list(by_path.values())[:_MOST_TARGETS]):
            self._add(cost + rank * _FOR_ANOTHER_TARGET, Draft(edits, runs, target), ())

    def _add_edits(self, draft: Draft, so_far: float) -> None:
        costs = dict(self._costs(draft))
        self.ranked += len(self._edits) + len(self._twins)
        for edit, cost in costs.items():
            self._add(so_far + cost, draft, (edit,))
        for edits in self._twins:
            cost = min(costs.get(edit, math.inf) for edit in edits)
            if cost < math.inf and len(draft.edits) + len(edits) <= MAX_EDITS:
                self._add(so_far + cost + _FOR_A_TWIN * (len(edits) - 1), draft, edits)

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
            cost = edit.cost
            if has_sign:
                cost -= _FOR_A_SIGN
            if edit.line == raising:
                cost -= _FOR_THE_RAISING_LINE
            if cleared and edit.line not in cleared:  # No passing case runs it.
                cost -= _FOR_A_SUSPECT_LINE
            yield edit, cost


def _distance(runs: list[Run]) -> float:
    """How far a version is from passing, from 0 to 1."""
    return sum(1 - run.nearness for run in runs) / len(runs)
