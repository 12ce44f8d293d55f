"""Finds the faulty line of a wrong answer, by mending it."""

from graders.diagnose.evidence import Evidence, Finding
from graders.grading.attempt import Attempt


def locate(attempt: Attempt, evidence: Evidence, finding: Finding | None) -> Finding | None:
    """`finding`, or a better one with the place of the fault, if a few edits mend the answer."""
    return finding
