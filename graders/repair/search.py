"""Searches for the likeliest few edits that make an answer pass.

There are hundreds of edits, and so millions of sets of three. The search gets by with a few
hundred, as it mends one failing case at a time:

1. A *draft* is the answer with some edits made, and its *target* is a small case that it fails.
2. An edit is tried on a draft only if the target runs the edited line. What the target does, such
   as raising IndexError, makes some faults likelier and rules others out. `agenda.py` ranks them.
3. The new *version* is run on the target alone. Most get no nearer to right, and are dropped.
4. The others are run on a *sample* of the cases, and become drafts if they still fail some.
5. One that passes the sample is run on further cases, and then graded like a submission. A case
   that it fails joins the sample.
"""

import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from graders.edits.edit import Edit, Edits, applied
from graders.edits.faults import EXTRA_CONDITION, EXTRA_STATEMENT, NEEDLESS_BRANCH
from graders.repair.agenda import MAX_EDITS, Agenda, Draft
from graders.repair.bench import Bench, Case, GiveUp, Run, failing
from graders.repair.cases import sample_of

_FIRST_BATCH, _LARGEST_BATCH = 12, 64  # Versions that go to the worker together.
_PER_RANKED_EDIT = 1  # Units of work.
_PATIENT_STEPS = 8000  # To tell a long case from an endless one.
_REMOVALS = (NEEDLESS_BRANCH, EXTRA_STATEMENT, EXTRA_CONDITION)

# Grades a version in full. It gives a case that fails, or else whether the version is a repair.
Prove = Callable[[Edits], Case | bool]
_Batch = dict[str, tuple[Draft, Edits]]  # Versions by their source.


class Search:
    """The search for a repair of one answer."""

    def __init__(
        self, text: str, edits: list[Edit], survey: list[Run], bench: Bench, prove: Prove
    ) -> None:
        """`survey` holds the runs of `text` itself on small cases, of which some must fail."""
        self._text, self._edits, self._bench, self._prove = text, edits, bench, prove
        sampled = sample_of(survey)
        self._agenda = Agenda(text, edits, sampled)
        self._sample = [run.case for run in sampled]
        self._further = [run.case for run in survey if run not in sampled]
        self._may_be_long = {run.case for run in survey if not run.is_out_of_steps}
        self._tried: set[tuple[str, Case]] = set()  # Versions, with the targets that they met.
        self._sampled = {text}

    def repair(self) -> Edits | None:
        """The edits that mend the answer, if any are found within the budget."""
        size, found = _FIRST_BATCH, None
        with contextlib.suppress(GiveUp):
            while not found and (batch := self._next_batch(size)):
                found = self._try(batch)
                size = min(size * 3 // 2, _LARGEST_BATCH)
            if found and len({edit.fault for edit in found}) > 1:
                # One fault is easier to believe than two that make up for each other.
                self._agenda.keep_single_edits(sum(edit.cost for edit in found))
                found = self._try(self._next_batch(_LARGEST_BATCH)) or found
        return found

    def _next_batch(self, size: int) -> _Batch:
        batch: _Batch = {}
        while len(batch) < size and self._has_work_left() and (taken := self._agenda.take()):
            draft, edits = taken
            source = applied(self._text, edits)
            meeting = source, draft.target.case
            if not (meeting in self._tried or source in self._sampled or source in batch):
                self._tried.add(meeting)
                batch[source] = taken
        return batch

    def _has_work_left(self) -> bool:
        return self._bench.work_left > _PER_RANKED_EDIT * self._agenda.ranked

    def _try(self, batch: _Batch) -> Edits | None:
        """Gives the first version that is a repair, and follows up any that is progress."""
        sources = self._nearer(batch)
        self._sampled.update(sources)
        for source, runs in zip(sources, self._bench.run(sources, self._sample), strict=True):
            draft, edits = batch[source]
            failures = self._failures(source, runs)
            if not failures:
                (further,) = self._bench.run([source], self._further)
                failures = self._joining_sample(self._failures(source, further)[:1])
            if not failures:
                for version in dict.fromkeys([self._simplest(edits), edits]):
                    if (verdict := self._prove(version)) is True:
                        return version
                if isinstance(verdict, Case):
                    (proof,) = self._bench.run([source], [verdict])
                    failures = self._joining_sample(failing(proof))
            if failures:
                passed = [run for run in runs if run.passed]
                self._agenda.follow_up(edits, passed + failures, draft)
        return None

    def _nearer(self, batch: _Batch) -> list[str]:
        """The versions that do better on their targets than their drafts did."""
        by_target: dict[Case, list[str]] = {}
        for source, (draft, _) in batch.items():
            by_target.setdefault(draft.target.case, []).append(source)
        nearer = set()
        for case, sources in by_target.items():
            for source, (run,) in zip(sources, self._bench.run(sources, [case]), strict=True):
                draft, edits = batch[source]
                has_room = len(edits) < MAX_EDITS
                if run.passed or (has_room and run.nearness > draft.target.nearness):
                    nearer.add(source)
        return [source for source in batch if source in nearer]

    def _failures(self, source: str, runs: list[Run]) -> list[Run]:
        """The failing runs. Cases that only take long, as a large `n` does, are left to the proof.

        The answer itself cannot show which those are if it raises at once.
        """
        failures = failing(runs)
        may_be_long = (run.is_out_of_steps and run.case in self._may_be_long for run in failures)
        if not failures or not all(may_be_long):
            return failures
        ((patient,),) = self._bench.run([source], [replace(failures[0].case, steps=_PATIENT_STEPS)])
        long_cases = {run.case for run in failures}
        if not patient.passed:
            self._may_be_long -= long_cases  # Finding out is costly, so it is done only once.
            return failures
        self._sample = [case for case in self._sample if case not in long_cases]
        self._further = [case for case in self._further if case not in long_cases]
        return []

    def _joining_sample(self, failures: list[Run]) -> list[Run]:
        self._sample += [run.case for run in failures]
        return failures

    def _simplest(self, edits: Edits) -> Edits:
        """A repair without any edit that is needless, or that only disables its line."""
        for edit in edits:
            others = tuple(other for other in edits if other is not edit)
            options = [others] if others else []
            if edit.fault not in _REMOVALS:
                options += [
                    (*others, removal)
                    for removal in self._edits
                    if removal.line == edit.line and removal.fault in _REMOVALS
                    if not any(map(removal.clashes_with, others))
                ]
            for cases in (self._sample, self._further):
                runs = self._bench.run([applied(self._text, option) for option in options], cases)
                pairs = zip(options, runs, strict=True)
                options = [option for option, own in pairs if not failing(own)]
            edits = options[0] if options else edits
        return edits
