"""Which cases of a check an implementation got right."""

from typing import Any

from msgspec import Struct

from graders.judge.expressions import evaluate
from graders.model import values
from graders.model.bank import Check, Expected
from graders.model.outcome import Outcome, Stop
from graders.model.values import Difference, compare

MOST_FOR_FAILED = 0.8  # Of a check's points.
_rebuild_result = values.Decoder(live=True)  # It runs no code, as a result is never trusted.


class Trial(Struct):
    """A check as run: the outcomes so far, and the cases that failed."""

    check: Check
    outcomes: list[Outcome]
    failed: list[int]
    stop: Stop | None = None
    longest: float = 0.0  # The seconds that the slowest finished call took.

    @property
    def passed(self) -> bool:
        return not self.failed and self.stop is None

    @property
    def right(self) -> set[int]:
        """The cases that were finished and are right."""
        return set(range(len(self.outcomes))).difference(self.failed)

    @property
    def is_only_slow(self) -> bool:
        """Whether it ran out of time after some cases, and was right on all of those."""
        is_late = self.stop is not None and self.stop.reason == "time"
        return is_late and bool(self.outcomes) and not (self.failed or self.check.call.is_format_1)

    @property
    def share(self) -> float:
        """What it earns without partial credit. A slow answer keeps what it finished."""
        if self.is_only_slow:
            return min(len(self.outcomes) / self.check.size, MOST_FOR_FAILED)
        return float(self.passed)

    @property
    def has_begun(self) -> bool:
        """False if no call was made, as the worker had already been stopped."""
        return self.stop is None or self.stop.case is not None


def judge(check: Check, outcomes: list[Outcome], stop: Stop | None = None) -> Trial:
    failed = [case for case, outcome in enumerate(outcomes) if not passes(check, case, outcome)]
    return Trial(check, outcomes, failed, stop)


def passes(check: Check, case: int, outcome: Outcome) -> bool:
    """Whether an outcome is right for one case."""
    expected = check.expected[case]
    if outcome.changed or outcome.wrong_container:
        return False
    if outcome.raised or expected.raises:
        return outcome.raised is not None and expected.raises in outcome.raised.types
    if check.holds:
        inputs = check.context(case)
        try:
            return holds(check.holds, inputs, outcome.value)
        except Exception:
            return False  # It ran on the reference's result, so this result has the wrong form.
    return difference(check, outcome.value, expected) is None


def difference(check: Check, value: Any, expected: Expected) -> Difference | None:
    """How a result differs from the expected one, by the check's own terms."""
    if check.is_multiple_choice and isinstance(value, str) and isinstance(expected.value, str):
        return compare(as_choice(value), as_choice(expected.value))
    return compare(value, expected.value, expected.tolerance, check.unordered)


def as_choice(answer: str) -> str:
    """`b` for each of `B`, `b)` and ` (b).`."""
    return answer.strip(" ().").casefold()


def holds(condition: str, inputs: dict[str, Any], result: Any) -> bool:
    """Whether a condition is true of a plain result. It may raise whatever the condition does."""
    if not is_data(result):
        return False
    return bool(evaluate(condition, inputs | {"result": _rebuild_result(values.encode(result))}))


def is_data(value: Any) -> bool:
    """Whether all of a plain value can be compared."""
    return not values.find(value, (values.Opaque, values.Function))
