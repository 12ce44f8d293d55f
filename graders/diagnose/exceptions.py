"""Exceptions that should have been raised, and ones that should not."""

import re

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding, first_failure, most_telling
from graders.diagnose.meanings import meaning
from graders.errors import closest
from graders.model.outcome import Raised
from graders.model.syntax import parameters, parse_signature
from graders.model.values import Opaque


def missing_exception(evidence: Evidence) -> Finding | None:
    """Right, except where the task asks for an exception."""
    rows = evidence.failing
    if not rows or not all(row.expected.raises for row in rows):
        return None
    row = most_telling(rows)
    wanted = (
        f"The results for valid inputs are right. This one should raise `{row.expected.raises}`"
    )
    if raised := row.outcome.raised:
        text = f"{wanted}, not `{raised.name}`. Test for it before you compute."
        return Finding("wrong-exception", text, row)
    if isinstance(row.got, Opaque) and row.got.is_exception:
        text = "The exception is returned like a result. It takes effect only with `raise`."
        return Finding("returned-exception", text, row)
    return Finding("missing-exception", f"{wanted}, but your code returns instead.", row)


def explained_exception(evidence: Evidence) -> Finding | None:
    """Says what an exception that the answer raises usually means."""
    rows = evidence.raising
    if not rows:
        return None
    raised = most_telling(rows).outcome.raised
    assert raised
    # Among wrong values, an exception may be a mere symptom. One of arithmetic nearly always is.
    needed = 1 if {"ArithmeticError", "LinAlgError"} & set(raised.types) else 0.2
    if len(rows) < needed * sum(not each.expected.raises for each in evidence.failing):
        return None
    return rare_exception(evidence)


def rare_exception(evidence: Evidence) -> Finding | None:
    """Explains an exception however few cases raise it, and says which cases those are."""
    rows = evidence.raising
    if not rows:
        return None
    row = most_telling(rows)
    raised = row.outcome.raised
    assert raised
    text = _undefined(evidence, raised) or _own_doing(evidence, raised) or meaning(raised)
    if not text and not raised.file:
        return None
    alike = [each for each in rows if _place_of(each.outcome.raised) == _place_of(raised)]
    text = text or f"This line raises `{raised.name}`. Print the values that it uses."
    return Finding(_id_of(raised), text + only(evidence, alike), row)


def _place_of(raised: Raised | None) -> object:
    return raised and (raised.name, raised.file, raised.line)


def exception_in_another_check(evidence: Evidence) -> Finding | None:
    """Explains an exception that only a later check raises."""
    for trial in evidence.trials:
        if trial.failed and all(outcome.raised for outcome in trial.outcomes):
            row = first_failure(trial)
            if (
                row.outcome.raised
                and not row.expected.raises
                and (text := meaning(row.outcome.raised))
            ):
                return Finding(_id_of(row.outcome.raised), text, row)
    return None


def _id_of(raised: Raised) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", raised.name).lower()


def _undefined(evidence: Evidence, raised: Raised) -> str | None:
    """Why a name that the file does seem to have is not there."""
    found = re.search(r"name '(\w+)'", raised.message)
    if raised.name != "NameError" or not found:
        return None
    name, source = found[1], evidence.source
    for broken in source.broken:
        if name in broken.names:
            return f"`{name}` is not defined, because of the syntax error in {broken.line}."
    if name in source.bindings:
        return f"`{name}` is not defined, as {source.bindings[name][0].line} failed or did not run."
    if name in evidence.exercise.needs:
        return f"`{name}` is not defined in this file. To build on your earlier answer, import it."
    words = set(re.findall(r"\w+", "\n".join(evidence.definition.cell.lines))) - {name}
    if len(name) > 3 and (match := closest(name, words, cutoff=0.8)):
        return f"`{name}` is not defined at this point. Did you mean `{match}`?"
    return None


def _own_doing(evidence: Evidence, raised: Raised) -> str | None:
    at_the_call = raised.name == "TypeError" and not raised.file and "argument" in raised.message
    missing = set(re.findall(r"'(\w+)'", raised.message.partition(" missing ")[2]))
    if at_the_call and missing and missing <= _optional(evidence.exercise.signature):
        names = " and ".join(f"`{name}`" for name in sorted(missing))
        return (
            f"This call leaves out {names}, which the task allows. Give each parameter the "
            f"default that it has in `{evidence.exercise.signature}`."
        )
    if at_the_call and evidence.function:
        return f"The parameters do not match the task's: `{evidence.exercise.signature}`."
    lines = [cell.line(raised.line) for cell in evidence.source.cells if cell.label == raised.file]
    is_deliberate = lines and re.match(r"(if .*: *)?(raise|assert)\b", lines[0].text)
    if is_deliberate and raised.name in ("ValueError", "AssertionError", "Exception"):
        return "Your own code raises this exception, but the input is valid. Check the condition."
    return None


def _optional(signature: str | None) -> set[str]:
    """The parameters that have a default in the task."""
    if not signature:
        return set()
    function = parse_signature(signature)
    names = parameters(function)
    return set(names[len(names) - len(function.args.defaults) :])
