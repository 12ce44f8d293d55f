"""Hints that the instructor wrote."""

from graders.diagnose.evidence import Evidence, Finding
from graders.judge.likeness import is_alike
from graders.judge.verdict import Trial, as_choice
from graders.model.outcome import Outcome
from graders.model.values import show


def wrong_choice(evidence: Evidence) -> Finding | None:
    """The hint for the choice that was made in a question."""
    row = evidence.first
    if not row.check.is_question:
        return None
    if row.got is None:
        return Finding("unanswered", f"`{row.check.variable}` has no answer yet.")
    choice = row.got if isinstance(row.got, str) else show(row.got, digits=17)
    hint = row.check.hints.get(as_choice(choice) if row.check.is_multiple_choice else choice)
    return Finding(f"wrong-choice-{row.check.variable}", hint) if hint else None


def known_mistake(evidence: Evidence) -> Finding | None:
    """The hint of a known mistake that the answer behaves like on every public case."""
    if not any(trial.has_begun and not trial.passed for trial in evidence.trials):
        return None
    for id, hint in evidence.exercise.mistakes.items():
        if all(_behaves_like(trial, trial.check.mistake(id)) for trial in evidence.trials):
            return Finding(id, hint)
    return None


def _behaves_like(trial: Trial, theirs: list[Outcome]) -> bool:
    if trial.stop and trial.stop.case is None:
        return trial.stop.reason == "time"  # Not run, as an earlier check was cut short.
    if trial.stop:
        hangs_at = len(theirs) - 1 if theirs[-1].timed_out else None
        is_also_slow = hangs_at is None and 2 * len(trial.failed) > trial.check.size
        if trial.stop.reason != "time" or not (trial.stop.case == hangs_at or is_also_slow):
            return False
    pairs = enumerate(zip(trial.outcomes, theirs, strict=False))
    return all(is_alike(trial.check, case, ours, other) for case, (ours, other) in pairs)
