"""What a diagnosis may look at."""

import ast
from collections.abc import Callable
from functools import cached_property
from typing import Any

from msgspec import Struct

from graders.judge.verdict import Trial, difference
from graders.model.bank import Check, Exercise, Expected
from graders.model.call import Call, plain_name
from graders.model.outcome import Outcome, Stop
from graders.model.result import Line, Repair
from graders.model.values import Array, Difference, Table, is_real, leaves
from graders.submission.source import Source, Statement


class Row(Struct, dict=True, eq=False):
    """One public case, as the answer met it."""

    check: Check
    case: int
    outcome: Outcome
    failed: bool
    stop: Stop | None = None

    @cached_property
    def inputs(self) -> dict[str, Any]:
        return self.check.inputs(self.case)

    def size(self) -> int:
        """How large its arguments are, in bytes."""
        return len(self.check.each_packed[self.case])

    def numbers(self, name: str | None) -> list[float]:
        """The numbers in an input, or for None in the right result."""
        value = self.inputs[name] if name else self.want
        if isinstance(value, Table):  # Its columns measure different things.
            return []
        if isinstance(value, Array) and value.is_numeric:
            return value if len(value.shape) == 1 else list(leaves(value[:50]))
        return [leaf for leaf in leaves(value) if is_real(leaf) and abs(leaf) < 1e300]

    @property
    def expected(self) -> Expected:
        """Empty for a `holds` check, so that no hint can give the reference's result away."""
        return Expected() if self.check.holds else self.check.expected[self.case]

    @property
    def got(self) -> Any:
        return self.outcome.value

    @property
    def want(self) -> Any:
        return self.expected.value

    @cached_property
    def difference(self) -> Difference | None:
        return difference(self.check, self.got, self.expected)


class Finding(Struct):
    """What a rule found. Its id is written out, and never made from its text."""

    id: str
    text: str
    row: Row | None = None  # The case that shows it best, if not the smallest failing one.
    lines: list[Line] = []  # The place of the fault, if a repair has proved it.
    repair: Repair | None = None


# Runs a call on the given rows' arguments, in a fresh worker if asked.
Probe = Callable[[Call, list[Row], bool], list[Outcome]]


class Evidence(Struct, dict=True):
    """One failing answer, and how it did on the public cases."""

    exercise: Exercise
    trials: list[Trial]
    source: Source
    definition: Statement
    failing_helpers: list[str]  # Exercises that the answer uses and that do not pass.
    probe: Probe

    @cached_property
    def first(self) -> Row:
        """The smallest failing case of the first check that fails, drawn or example."""
        failing = [trial for trial in self.trials if not trial.passed]
        call = failing[0].check.call
        rows = [first_failure(trial) for trial in failing if trial.check.call == call]
        return min(
            rows,
            key=lambda row: (
                row.stop is not None and row.stop.case is None,
                row.size(),
            ),
        )

    @cached_property
    def rows(self) -> list[Row]:
        """Every public case with the same call as the first."""
        return [
            Row(trial.check, case, outcome, case in failed)
            for trial in self.trials
            if trial.check.call == self.first.check.call
            for failed in [set(trial.failed)]
            for case, outcome in enumerate(trial.outcomes)
        ]

    @cached_property
    def failing(self) -> list[Row]:
        return [row for row in self.rows if row.failed]

    @cached_property
    def returned(self) -> list[Row]:
        """The rows that should give a result, if each does and some are wrong. Otherwise none."""
        rows = [row for row in self.rows if not row.expected.raises]
        is_usable = not any(row.outcome.raised for row in rows)
        return rows if is_usable and any(row.failed for row in rows) else []

    @cached_property
    def valued(self) -> list[Row]:
        """The returned rows that are compared with a value, if some are wrong. Otherwise none."""
        rows = [row for row in self.returned if not row.check.holds]
        return rows if any(row.failed for row in rows) else []

    @cached_property
    def wrong(self) -> list[Row]:
        """The valued rows that fail, the smallest first."""
        rows = [row for row in self.valued if row.failed]
        return sorted(rows, key=lambda row: row is not self.first and row.size())

    @property
    def function(self) -> ast.FunctionDef | None:
        """The answer, if it is a plain `def` that the failing check calls directly."""
        node, call = self.definition.node, self.first.check.call
        is_plain = isinstance(node, ast.FunctionDef) and not node.decorator_list
        is_direct = plain_name(call) == self.name
        return node if is_plain and is_direct else None  # type: ignore[return-value]

    @property
    def name(self) -> str:
        return self.exercise.names[0]


def first_failure(trial: Trial) -> Row:
    if trial.failed:
        return Row(trial.check, trial.failed[0], trial.outcomes[trial.failed[0]], True)
    return stopped_row(trial)


def stopped_row(trial: Trial) -> Row:
    assert trial.stop
    case = min(trial.stop.case or 0, trial.check.size - 1)
    return Row(trial.check, case, trial.stop.outcome or Outcome(), True, trial.stop)
