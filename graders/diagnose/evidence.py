"""What a diagnosis may look at."""

import ast
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from msgspec import Struct

from graders.diagnose.telling import cost_of
from graders.judge.verdict import Trial, difference
from graders.model.bank import Check, Exercise, Expected
from graders.model.call import Call, plain_name
from graders.model.outcome import Outcome, Stop
from graders.model.result import Line, Repair
from graders.model.values import Array, Difference, Table, is_real, leaves
from graders.submission.source import Source, Statement

_MOST_WEIGHED = 14  # Cases, of which the most telling is shown.
_MOST_WEIGHED_BYTES = 400
_UNSHOWN = 40


class Row(Struct, dict=True, eq=False):
    """One public case, as the answer met it."""

    check: Check
    case: int
    outcome: Outcome
    failed: bool
    stop: Stop | None = None
    after: "Row | None" = None  # The case that must run before it, for it to go wrong.

    @cached_property
    def inputs(self) -> dict[str, Any]:
        return self.check.inputs(self.case)

    def size(self) -> int:
        """How large its arguments are, in bytes."""
        return len(self.check.each_packed[self.case])

    def numbers(self, name: str | None) -> list[float]:
        """The numbers in an input, or for None in the right result."""
        if name not in self._numbers:
            self._numbers[name] = _numbers_in(self.inputs[name] if name else self.want)
        return self._numbers[name]

    @cached_property
    def _numbers(self) -> dict[str | None, list[float]]:
        return {}

    @cached_property
    def cost(self) -> int:
        """How hard it is to learn from. The right result of a `holds` check is not shown."""
        return cost_of(self.inputs.values(), self.want) + (_UNSHOWN if self.check.holds else 0)

    @property
    def has_raised(self) -> bool:
        """Whether the answer raised an exception where it should have given a result."""
        return self.outcome.raised is not None and not self.expected.raises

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
    row: Row | None = None  # The case that shows it best, if not `Evidence.first`.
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
        """The failing case to show: a small and telling one, that fails as most of them do.

        It has the call of the first check that fails.
        """
        giving = [row for row in self.failing if not (row.has_raised or row.expected.raises)]
        if rows := max(giving, self.raising, key=len) or self.failing:
            return most_telling(rows)
        stopped = [stopped_row(trial) for trial in self._same_call if trial.stop]
        return min(stopped, key=lambda row: (not row.stop or row.stop.case is None, row.size()))

    @cached_property
    def _same_call(self) -> list[Trial]:
        call = next(trial.check.call for trial in self.trials if not trial.passed)
        return [trial for trial in self.trials if trial.check.call == call]

    @cached_property
    def rows(self) -> list[Row]:
        """Every public case with the same call as the first."""
        return [
            Row(trial.check, case, outcome, case in failed)
            for trial in self._same_call
            for failed in [set(trial.failed)]
            for case, outcome in enumerate(trial.outcomes)
        ]

    @cached_property
    def failing(self) -> list[Row]:
        return [row for row in self.rows if row.failed]

    @cached_property
    def raising(self) -> list[Row]:
        """The rows that fail by raising an exception where they should give a result."""
        return [row for row in self.failing if row.has_raised]

    @cached_property
    def returned(self) -> list[Row]:
        """The rows that give a result, as they should. Empty unless most failures are such."""
        rows = [row for row in self.rows if not (row.expected.raises or row.outcome.raised)]
        return rows if not self.first.has_raised and any(row.failed for row in rows) else []

    @cached_property
    def valued(self) -> list[Row]:
        """The returned rows that are compared with a value, if some are wrong. Otherwise none."""
        rows = [row for row in self.returned if not row.check.holds]
        return rows if any(row.failed for row in rows) else []

    @cached_property
    def wrong(self) -> list[Row]:
        """The valued rows that fail, the most telling first and then the smallest."""
        rows = [row for row in self.valued if row.failed]
        best = most_telling(rows) if rows else None
        return sorted(rows, key=lambda row: row is not best and row.size())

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


def most_telling(rows: Iterable[Row]) -> Row:
    """Of some failing cases, the one to show."""
    smallest, *others = sorted(rows, key=Row.size)
    small = [row for row in others if row.size() <= _MOST_WEIGHED_BYTES]
    # Weighing takes time. Size in bytes does not tell round numbers from others, but regimes do.
    round_ones = [row for row in small if row.check.regimes[row.case] == "whole"]
    examples = [row for row in small if row.check.is_example]
    weighed = [smallest, *small[:_MOST_WEIGHED], *round_ones[:_MOST_WEIGHED], *examples]
    return min(weighed, key=lambda row: row.cost) if small else smallest


def first_failure(trial: Trial) -> Row:
    """The case to show for one check that did not pass."""
    rows = [Row(trial.check, case, trial.outcomes[case], True) for case in trial.failed]
    return most_telling(rows) if rows else stopped_row(trial)


def _numbers_in(value: Any) -> list[float]:
    if isinstance(value, Table):  # Its columns measure different things.
        return []
    if isinstance(value, Array) and value.is_numeric:
        return value if len(value.shape) == 1 else list(leaves(value[:50]))
    is_flat = type(value) in (list, tuple) and set(map(type, value)) <= {int, float}
    items = [value] if is_real(value) else value if is_flat else leaves(value)
    return [item for item in items if is_real(item) and abs(item) < 1e300]


def stopped_row(trial: Trial) -> Row:
    assert trial.stop
    case = min(trial.stop.case or 0, trial.check.size - 1)
    return Row(trial.check, case, trial.stop.outcome or Outcome(), True, trial.stop)
