"""Words one failing case: the call, what came back, what was expected, and where they differ."""

import hashlib
from collections.abc import Sequence
from typing import Any

from graders.diagnose.evidence import Evidence, Row
from graders.diagnose.surroundings import surroundings_of
from graders.judge.memorising import rough
from graders.model.bank import Check
from graders.model.call import show_call
from graders.model.outcome import stopped
from graders.model.pasting import exact_inputs, write_call
from graders.model.result import Failure, Line
from graders.model.values import (
    Difference,
    Record,
    explain,
    find,
    kind_of,
    shape_of,
    show,
    show_path,
)
from graders.submission.source import Statement
from graders.submission.sources import Sources

MAX_PRINTED_LINES = 10
MAX_READABLE_CALL = 1200  # Characters, which is a dozen lines of a terminal.


def describe(
    row: Row, sources: Sources, definition: Statement, proved: Sequence[Line] = ()
) -> Failure:
    """The evidence for one failing case of the answer that `definition` begins.

    `proved` are the places of the fault, if they are known.
    """
    check, outcome = row.check, row.outcome
    raised = outcome.raised
    failure = Failure(
        check=check.name,
        case=row.case,
        is_question=check.is_question,
        call=_pasteable_call(row, sources, definition),
        line=sources.line(raised.file, raised.line) if raised else None,
        printed="" if check.call.prints else _shortened(outcome.printed),
    )
    if len(failure.call) > MAX_READABLE_CALL:
        failure.short_call = show_call(check.call, row.inputs)
    is_compared = not (row.stop or raised or check.holds or row.expected.raises)
    difference = row.difference if is_compared else None
    if row.expected.raises:
        failure.expected = f"{row.expected.raises} to be raised"
    elif check.holds and check.hidden:  # Only staff are shown a hidden case.
        failure.expected = f"{show(check.expected[row.case].value)}, or any result that passes"
    elif check.holds:  # The reference's result may be what a hidden check asks for.
        failure.expected = f"a result for which `{check.holds}`"
    elif not check.is_question:  # That would be the answer itself.
        failure.expected = _displayed(row.want, difference, "want")
    if row.stop:
        failure.verb = stopped(row.stop.reason)
    elif raised:
        failure.verb, failure.got = "raised", f"{raised.name}: {raised.message}".removesuffix(": ")
    else:
        failure.verb, failure.got = _verb(check), _displayed(row.got, difference, "got")
        if outcome.changed:
            failure.difference = f"It changed its input `{outcome.changed[0]}`."
        elif difference:
            failure.difference = explain(difference, reveal=not check.is_question)
        if check.is_question:
            failure.line = _last_setting(sources, definition, check.variable)
    if proved:
        failure.stopped_at = failure.line if raised and failure.line not in proved else None
        failure.line = proved[0]
    return failure


def _pasteable_call(row: Row, sources: Sources, definition: Statement) -> str:
    has_objects = bool(find(row.inputs, Record))
    surroundings = surroundings_of(sources[definition.cell.file], sources.given, has_objects)
    lines: list[str] = []
    for each in filter(None, [row.after, row]):
        call = write_call(each.check.call, exact_inputs(each.check, each.case), surroundings)
        imports = {line for line in lines if line.startswith(("import ", "from "))}
        lines += [line for line in call.split("\n") if line not in imports]
    return "\n".join(lines)


def _displayed(value: Any, difference: Difference | None, side: str) -> str:
    """The value on one line. A table that holds the difference is shown as a grid instead."""
    part = getattr(difference, side, value)
    if grid := kind_of(part).display(part, difference):
        path = difference.path if difference else ()
        return f"result{show_path(path)}:\n{grid}" if path else grid
    return kind_of(value).display(value, None) or show(value)


def behaviour(evidence: Evidence) -> str:
    """A digest that wrong answers share when they act alike on the small public cases."""
    rows = [row for row in evidence.rows if row.size() < 400]
    seen = [
        row.outcome.raised.name if row.outcome.raised else (shape_of(row.got), rough(row.got, 4))
        for row in [row for row in rows if row.failed][:12] or evidence.failing[:2]
    ]
    stops = [trial.stop.reason for trial in evidence.trials if trial.stop]
    return hashlib.sha256(repr((seen, stops[:1])).encode()).hexdigest()[:12]


def _verb(check: Check) -> str:
    if check.is_question:
        return "answer"
    return "printed" if check.call.prints else "left" if check.call.changes else "returned"


def _last_setting(sources: Sources, definition: Statement, name: str) -> Line:
    return sources[definition.cell.file].bindings.get(name, [definition])[-1].line


def _shortened(printed: str) -> str:
    lines = printed.rstrip().splitlines()
    kept = [line if len(line) <= 200 else f"{line[:200]} ..." for line in lines[:MAX_PRINTED_LINES]]
    return "\n".join([*kept, "..."] if len(lines) > MAX_PRINTED_LINES else kept)
