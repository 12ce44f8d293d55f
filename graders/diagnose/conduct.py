"""How the answer behaves, whatever it computes: its time, its inputs and its memory of calls."""

import ast
from itertools import permutations

from msgspec.structs import replace

from graders.diagnose.evidence import Evidence, Finding, Row, stopped_row
from graders.judge.compare import compare
from graders.judge.verdict import passes
from graders.show import plain_call, show
from graders.syntax import parameters
from graders.terms import Call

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
MAX_PERMUTED = 5


def broken_dependency(evidence: Evidence) -> Finding | None:
    if not evidence.failing_helpers:
        return None
    helper = evidence.failing_helpers[0]
    text = f"`{evidence.name}` uses `{helper}`, which does not pass yet: fix `{helper}` first."
    return Finding("fix-first", text)


def cut_short(evidence: Evidence) -> Finding | None:
    """Unless the answer is mostly wrong where it does finish, which says more."""
    if 2 * len(evidence.failing) > len(evidence.rows) >= 20:
        return None
    for trial in evidence.trials:
        if trial.stop:
            id = "never-ends" if trial.stop.reason == "time" else f"stopped-{trial.stop.reason}"
            return Finding(id, _STOPS.get(trial.stop.reason, _STOPS["crash"]), stopped_row(trial))
    return None


def changed_input(evidence: Evidence) -> Finding | None:
    for row in evidence.failing:
        for name in set(row.outcome.changed or ()) & set(row.check.call.inputs):
            text = (
                f"Your code changes `{name}`, which belongs to the caller. Operators like `-=`, "
                "assigning to items and methods like `sort` all work in place. Build a new value."
            )
            return Finding("changed-input", text, row)
    return None


def swapped_arguments(evidence: Evidence) -> Finding | None:
    """Calls the answer with its arguments in other orders, to see whether one is right."""
    call, function = evidence.first.check.call, evidence.function
    if (
        not function
        or len(call.inputs) > MAX_PERMUTED
        or 2 * len(evidence.failing) < len(evidence.rows)
    ):
        return None
    own = parameters(function)[: len(call.inputs)]
    orders = [order for order in permutations(call.inputs) if _moved(order, call.inputs) == 2]
    if sorted(own) == sorted(call.inputs):
        # With the task's own names in the task's order, the slip is inside the function.
        orders = [own] if own != call.inputs else []
    for order in orders:
        swapped = replace(call, code=plain_call(evidence.name, order, call.changes))
        if all(_passes(evidence, swapped, rows) for rows in (evidence.failing[:3], evidence.rows)):
            text = (
                f"Your function would be right if it were called with `({', '.join(order)})`, "
                f"but the task passes `({', '.join(call.inputs)})`. Check which is which."
            )
            return Finding("swapped-arguments", text)
    return None


def constant_result(evidence: Evidence) -> Finding | None:
    rows = evidence.valued
    if 2 * len(evidence.wrong) < len(rows) or len(rows) < 20:
        return None
    if any(compare(row.got, rows[0].got) for row in rows):
        return None
    return Finding("constant", f"Your result is `{show(rows[0].got)}` whatever the inputs are.")


def ignored_argument(evidence: Evidence) -> Finding | None:
    if not (function := evidence.function) or not evidence.wrong:
        return None
    read = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    passed = parameters(function)[: len(evidence.first.check.call.inputs)]
    unused = [f"`{name}`" for name in passed if name not in read]
    if not unused or read & {"locals", "eval", "vars"}:
        return None
    return Finding("ignored-argument", f"Your function never uses {' or '.join(unused)}.")


def overlooked_part(evidence: Evidence) -> Finding | None:
    """Changes parts of the inputs that matter, to see whether the answer notices."""
    check = next((row.check for row in evidence.wrong if row.check.variations), None)
    if not check or 4 * len(evidence.wrong) < len(evidence.valued):
        return None
    known = {row.case: row for row in evidence.valued if row.check is check}

    def is_unmoved(call: Call, rows: list[Row]) -> bool:
        pairs = zip(rows, evidence.probe(call, rows, False), strict=True)
        same = [not compare(each.value, row.got) for row, each in pairs if not each.raised]
        return bool(same) and all(same)

    overlooked = [
        each
        for each in check.variations
        if is_unmoved(each.call, [known[case] for case in each.cases])
        if is_unmoved(
            each.call,
            [row for row in known.values() if len(row.numbers(each.input)) > ("item" in each.part)],
        )
    ]
    if not overlooked:
        return None
    parts = [each.part for each in overlooked if each.input == overlooked[0].input]
    text = f"Your result stays the same when {' or '.join(parts)} changes, and it should not."
    if "item" not in parts[0]:
        return Finding("ignored-argument", f"{text} Follow it through your code.")
    return Finding("ignored-item", f"{text} Does every item reach the result?")


def kept_state(evidence: Evidence) -> Finding | None:
    """Repeats a failing call as the first one of a fresh worker."""
    row = evidence.first
    if not _may_remember(evidence) or not _passes(evidence, row.check.call, [row], fresh=True):
        return None
    text = (
        "This call is right when it is the first one, and wrong after others. Something is kept "
        "between calls: look for a global variable, or a list as a default argument."
    )
    return Finding("kept-state", text)


def _may_remember(evidence: Evidence) -> bool:
    """False for a file of nothing but plain functions and imports, which spares a restart."""
    for statement in evidence.source.statements:
        match statement.node:
            case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()):
                continue
            case ast.FunctionDef(decorator_list=[], args=ast.arguments(defaults=[])) as node:
                if statement is not evidence.definition or not any(map(_stores, ast.walk(node))):
                    continue
        return True
    return False


def _stores(node: ast.AST) -> bool:
    return isinstance(node, ast.Global) or (
        isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    )


def _moved(order: tuple[str, ...], original: tuple[str, ...]) -> int:
    return sum(ours != theirs for ours, theirs in zip(order, original, strict=True))


def _passes(evidence: Evidence, call: Call, rows: list[Row], fresh: bool = False) -> bool:
    outcomes = evidence.probe(call, rows, fresh)
    return len(outcomes) == len(rows) and all(
        passes(row.check, row.case, outcome) for row, outcome in zip(rows, outcomes, strict=True)
    )
