"""Reads the credit that a known mistake states, on a line of its docstring: `Credit: 70%`."""

import ast
import re
from pathlib import Path

from msgspec import Struct

from graders.builder import reference
from graders.errors import GradeError
from graders.judge.memorising import rough
from graders.judge.shares import above_a_constant
from graders.model.bank import Check


class Stated(Struct):
    """The credit of one known mistake."""

    share: float  # Of the exercise's points.
    place: str  # The file and line that state it.


def stated_in(path: Path) -> dict[str, Stated]:
    """The credits in a file of known mistakes, by the id of the mistake."""
    credits: dict[str, Stated] = {}
    for node in reference.variant_nodes(path):
        id, docstring = reference.variant_id(node.name), ast.get_docstring(node, clean=False) or ""
        for found in reference.CREDIT.finditer(docstring):
            line = node.body[0].lineno + docstring.count("\n", 0, found.start())
            place, written = f"{path}:{line}", found[1].strip()
            if id in credits:
                raise GradeError(f"{place}: `{node.name}` states its credit twice. Delete one.")
            if not (percent := re.fullmatch(r"([0-9]{1,2}) ?%\.?", written)):
                raise GradeError(
                    f"{place}: `{node.name}` states the credit `{written}`. Write a whole "
                    "percentage from 0% to 99% on a line of its own, like `Credit: 70%`."
                )
            credits[id] = Stated(int(percent[1]) / 100, place)
    return credits


def require_recognisable(id: str, stated: Stated, checks: list[Check]) -> None:
    """Refuses a credit that an answer could get without making the mistake."""
    remedy = "Delete this line, and it is marked as any other answer is."
    if any(outcome.timed_out for check in checks for outcome in check.mistake(id)):
        raise GradeError(f"{stated.place}: a mistake that never ends cannot state credit. {remedy}")
    # Students can read what the mistake does on the public cases, so only the others prove much.
    telling = [check for check in checks if check.hidden and check.size > 1] or checks
    if stated.share and not any(_differs_from_a_constant(id, check) for check in telling):
        raise GradeError(
            f"{stated.place}: the checks cannot tell this mistake from an answer that always "
            f"gives one result or always fails, so it cannot earn credit. {remedy}"
        )


def _differs_from_a_constant(id: str, check: Check) -> bool:
    outcomes = check.mistake(id)
    if check.holds:  # The bank has only the verdicts.
        right = {case for case, outcome in enumerate(outcomes) if outcome.value is True}
        return above_a_constant(check, right) > 0
    return len({tuple(rough(outcome.value)) for outcome in outcomes if not outcome.raised}) > 1
