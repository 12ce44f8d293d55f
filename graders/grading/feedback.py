"""Adds to the marks what a student is told. Nothing here, not even a fault, can change a mark."""

import contextlib
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from graders.errors import report_fault
from graders.grading import notes
from graders.grading.attempt import Attempt
from graders.judge.verdict import Trial
from graders.model.bank import Bank, Exercise
from graders.model.figure import points_of
from graders.model.result import Diagnosis, ExerciseResult, Repair
from graders.submission.answers import does_nothing

if TYPE_CHECKING:
    from graders.diagnose.evidence import Row


class Feedback:
    def __init__(
        self,
        bank: Bank,
        attempt: Attempt,
        results: dict[str, ExerciseResult],
        trials: dict[str, list[Trial]],
        refused: set[str],
    ) -> None:
        """`results` are filled in, and the rest is only read. Each is by the exercise's id."""
        self.bank, self.attempt = bank, attempt
        self.results, self.trials, self.refused = results, trials, refused
        self.notes: list[str] = []  # On the whole submission.
        self._repairs: dict[str, Repair] = {}
        self._shown: dict[str, Row] = {}  # The public case that each failure shows.

    def explain(self) -> None:
        """Gives each failing answer its evidence and its diagnosis, from the public cases."""
        for exercise in self.bank.exercises:
            with self._costing_only(self.results[exercise.id].notes):
                if answer := self.attempt.answers.get(exercise.id):
                    self.results[exercise.id].notes += notes.about_answer(
                        self.attempt, answer, exercise
                    )
                if answer and exercise.id not in self.refused and not self._passes(exercise.id):
                    self._diagnose(exercise)
        if any(exercise.locate for exercise in self.bank.exercises if exercise.id in self._shown):
            self.attempt.session.reset()  # Nothing that an edit left behind may reach a mark.
        with self._costing_only(self.notes):
            self.notes += notes.about_files(self.attempt, self.bank)

    def draw(self, exercises: list[Exercise]) -> None:
        """Adds the answers' curves to the exercises' pictures."""
        plots = [(exercise, plot) for exercise in exercises for plot in exercise.plots]
        with self._costing_only(self.notes):
            trials = self.attempt.try_checks(
                [(exercise, plot.check) for exercise, plot in plots], "feedback"
            )
            for (exercise, plot), trial in zip(plots, trials, strict=True):
                yours = points_of(trial.outcomes[0].value) if trial.outcomes else []
                self.results[exercise.id].figures.append(replace(plot.figure, yours=yours))

    def keep_telling_figures(self) -> None:
        """Once the marks are known, leaves a failed answer only pictures that show it failing."""
        for id, result in self.results.items():
            if result.status == "failed" and result.figures:
                from graders.diagnose.pictures import telling_figures

                with self._costing_only(result.notes):
                    result.figures = telling_figures(result.figures, self._shown.get(id))

    def add_steps(self) -> None:
        """Adds each failing answer's code, and what it does on the call that is shown."""
        for exercise in self.bank.exercises:
            row = self._shown.get(exercise.id)
            if row and exercise.locate and not row.check.is_question:
                from graders.grading import steps

                with self._costing_only(self.results[exercise.id].notes):
                    steps.add_to(self.results[exercise.id], self.attempt, exercise, row)

    def add_evidence_for_staff(self) -> None:
        """Gives each failed check its failing call, hidden ones too, and adds the repairs."""
        from graders.diagnose import failure
        from graders.diagnose.evidence import first_failure

        for id, repair in self._repairs.items():
            self.results[id].repair = repair
        for id, answer in self.attempt.answers.items():
            verdicts = {check.name: check for check in self.results[id].checks}
            failed = [trial for trial in self.trials[id] if trial.has_begun and not trial.passed]
            if id in self.refused or not answer.definition:
                continue
            with self._costing_only(self.results[id].notes):
                for trial in failed:
                    verdicts[trial.check.name].failure = failure.describe(
                        first_failure(trial), self.attempt.sources, answer.definition
                    )

    @contextlib.contextmanager
    def _costing_only(self, told: list[str]) -> Iterator[None]:
        """Turns a fault into a note, so that it costs only this piece of feedback."""
        try:
            yield
        except Exception as error:
            self._note_fault(told, error)

    def _note_fault(self, told: list[str], error: Exception) -> None:
        self.attempt.session.reset()  # The worker may be in the middle of a reply.
        where = report_fault(error, with_message=False)
        told.append(
            f"Gradewright itself failed on some feedback. The mark is not affected. {where}"
        )

    def _passes(self, id: str) -> bool:
        return id not in self.refused and all(trial.passed for trial in self.trials[id])

    def _diagnose(self, exercise: Exercise) -> None:
        from graders.diagnose import diagnose, failure  # Right answers need not wait for these.
        from graders.diagnose.evidence import Evidence
        from graders.grading.locating import locate

        answer, result = self.attempt.answers[exercise.id], self.results[exercise.id]
        assert answer.definition
        helpers = self._failing_helpers(exercise)
        probe = partial(self.attempt.probe, exercise)
        evidence = Evidence(
            exercise, self.trials[exercise.id], answer.source, answer.definition, helpers, probe
        )
        finding = diagnose(evidence, partial(self._note_fault, result.notes))
        if exercise.locate:
            with self._costing_only(result.notes):
                finding = locate(self.attempt, evidence, finding)
        if finding and finding.repair:
            self._repairs[exercise.id] = finding.repair
        row = (finding and finding.row) or evidence.first
        result.diagnosis = Diagnosis(finding.id, finding.text, finding.lines) if finding else None
        proved = finding.lines if finding else []
        result.failure = failure.describe(row, self.attempt.sources, answer.definition, proved)
        self._shown[exercise.id] = row
        result.behaviour = failure.behaviour(evidence)

    def _failing_helpers(self, exercise: Exercise) -> list[str]:
        """The other exercises whose failing answer, or whose stub, this answer uses."""
        reach, answers = self.attempt.reach(exercise), self.attempt.answers
        stubs = {
            getattr(statement.node, "name", "")
            for statement in reach.statements
            if does_nothing(statement.node)
        }
        failing = {
            id
            for id, answer in answers.items()
            if (answer.definition in reach.statements and not self._passes(id))
            or (answer.broken and id in reach.uses)
        }
        return [id for id in self.bank.order if id in stubs | failing and id != exercise.id]
