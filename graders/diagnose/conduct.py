"""How the answer behaves, whatever it computes: its helpers, its time and its inputs."""

import ast

from graders.diagnose.evidence import Evidence, Finding, most_telling, stopped_row
from graders.model.syntax import parameters
from graders.model.values import compare, show

_STOPS = {
    "time": "This call did not finish in time. Look for a loop that never ends, "
    "a wait, or far more work than the task needs.",
    "memory": "This call ran out of memory. Look for a list that grows without end, "
    "or an array that is far larger than the data.",
    "size": "The results are far larger than expected. Check their shape.",
    "disk": "The code wrote more to disk than is allowed. The task needs no files.",
    "threads": "The code started more threads than is allowed. The task needs none.",
    "crash": "Python itself ended during this call. Look for `os._exit` or very deep recursion.",
}
_STUCK = (
    "A `while` loop never ends on this call: what it tests is the same round after round. "
    "Which variable has to change for its condition to become false?"
)


def broken_dependency(evidence: Evidence) -> Finding | None:
    """The answer uses another exercise's, which fails."""
    if not evidence.failing_helpers:
        return None
    helper = evidence.failing_helpers[0]
    text = f"`{evidence.name}` uses `{helper}`, which does not pass yet: fix `{helper}` first."
    return Finding("fix-first", text)


def cut_short(evidence: Evidence) -> Finding | None:
    """A limit stopped the answer. If it is mostly wrong where it does finish, that says more."""
    if 2 * len(evidence.failing) > len(evidence.rows) >= 20:
        return None
    for trial in evidence.trials:
        if trial.stop:
            id = "never-ends" if trial.stop.reason == "time" else f"stopped-{trial.stop.reason}"
            text = _STOPS.get(trial.stop.reason, _STOPS["crash"])
            return Finding(id, _STUCK if trial.stop.is_endless else text, stopped_row(trial))
    return None


def changed_input(evidence: Evidence) -> Finding | None:
    """The answer changes an argument that it should leave alone."""
    inputs = set(evidence.first.check.call.inputs)
    rows = [row for row in evidence.failing if inputs.intersection(row.outcome.changed or ())]
    if not rows:
        return None
    row = most_telling(rows)
    name = next(name for name in row.outcome.changed or () if name in inputs)
    text = (
        f"Your code changes `{name}`, which belongs to the caller. Operators like `-=`, assigning "
        "to items and methods like `sort` or `remove` all work in place. Build a new value."
    )
    return Finding("changed-input", text, row)


def constant_result(evidence: Evidence) -> Finding | None:
    """The answer gives one result for all inputs."""
    rows = evidence.returned
    if 10 * sum(row.failed for row in rows) < len(rows) or len(rows) < 20:
        return None
    if any(compare(row.got, rows[0].got) for row in rows):
        return None
    return Finding("constant", f"Your result is `{show(rows[0].got)}` whatever the inputs are.")


def ignored_argument(evidence: Evidence) -> Finding | None:
    """The function never reads one of its parameters."""
    if not (function := evidence.function) or not evidence.returned:
        return None
    read = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    passed = parameters(function)[: len(evidence.first.check.call.inputs)]
    unused = [f"`{name}`" for name in passed if name not in read]
    if not unused or read & {"locals", "eval", "vars"}:
        return None
    return Finding("ignored-argument", f"Your function never uses {' or '.join(unused)}.")
