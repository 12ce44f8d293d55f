"""The last resort: how widely an answer fails, which at least says where to look."""

from graders.diagnose.evidence import Evidence, Finding
from graders.model.text import count

MIN_CASES = 10


def only_this_check(evidence: Evidence) -> Finding | None:
    """The answer passes its largest check, and fails one that uses it in another way."""
    shown = evidence.first.check
    largest = max(evidence.trials, key=lambda trial: trial.check.size)
    if shown.is_question or not largest.passed or largest.check.size < MIN_CASES:
        return None
    text = (
        f"Your answer is right on all {largest.check.size} cases of '{largest.check.name}'. "
        f"So look at what is special about this check: '{shown.name}'."
    )
    return Finding("only-this-check", text)


def how_often(evidence: Evidence) -> Finding | None:
    """Whether the fault is in the method, or in a special case."""
    failed, tried = len(evidence.failing), len(evidence.rows)
    if tried < MIN_CASES or not failed:
        return None
    if 2 * failed > tried:
        text = (
            f"It fails on {'all' if failed == tried else f'{failed} of the'} {tried} cases tried, "
            "so look at the method and not at special cases. Work this call out by hand, "
            "and compare each step with your code."
        )
        return Finding("mostly-wrong", text)
    text = (
        f"It fails on {count(failed, 'case')} of the {tried} tried, and is right on the rest. "
        "What is special about this input? Trace it by hand."
    )
    return Finding("sometimes-wrong", text)
