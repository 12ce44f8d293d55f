"""Diagnoses that put further calls to the answer, on variations of the public cases."""

import ast
from itertools import permutations

from msgspec.structs import replace

from graders.diagnose.conditions import only
from graders.diagnose.evidence import Evidence, Finding, Row, most_telling
from graders.diagnose.structure import unused_variables
from graders.judge.scaling import scaled
from graders.judge.verdict import passes
from graders.model.call import Call, plain_call
from graders.model.syntax import parameters
from graders.model.values import Array, compare

MAX_PERMUTED = 5
_MOST_PROBED = 20  # Cases for one variation, as a slow answer would take seconds over all.
_EFFECTS = {
    1: "leave the result as it is",
    2: "double the result",
    4: "quadruple the result",
    0.5: "halve the result",
}


def integer_arrays(evidence: Evidence) -> Finding | None:
    """Gives the answer the same numbers as floats."""
    rows, call = evidence.failing, evidence.first.check.call
    ints = [
        name
        for name in call.inputs
        if all(
            isinstance(row.inputs[name], Array) and row.inputs[name].dtype == "int64"
            for row in rows
        )
    ]
    if not rows:
        return None
    for name in ints:
        if _passes(evidence, replace(call, code=f"{name} = {name} * 1.0\n{call.code}"), rows):
            text = (
                f"It fails only when `{name}` is an array of integers: with the same numbers as "
                "floats it is right. Does something take over that integer type?"
            )
            return Finding("integer-arrays", text)
    return None


def fixed_scale(evidence: Evidence) -> Finding | None:
    """Gives the answer its failing cases in other units."""
    rows, call = evidence.wrong, evidence.first.check.call
    checks = [trial.check for trial in evidence.trials if trial.check.call == call]
    doublings = [each for check in checks for each in check.symmetries if each.kind == "double"]
    if not rows or 2 * len(rows) > len(evidence.valued):
        return None
    for symmetry in doublings[:1]:
        for power, word in ((20, "larger"), (-20, "smaller")):
            steps = [f"{name} = {name} * 2.0**{power}" for name in symmetry.inputs]
            outcomes = evidence.probe(
                replace(call, code="\n".join([*steps, call.code])), rows, False
            )
            back = (scaled(each.value, symmetry.factor**-power) for each in outcomes)
            if len(outcomes) == len(rows) and not any(
                compare(got, row.want, row.expected.tolerance)
                for got, row in zip(back, rows, strict=True)
            ):
                names = " and ".join(f"`{name}`" for name in symmetry.inputs)
                text = (
                    f"Each failing case comes out right with {names} a million times {word}. "
                    "Look for a fixed number in your code: an added constant or a threshold."
                )
                return Finding("fixed-scale", text + only(evidence))
    return None


def broken_symmetry(evidence: Evidence) -> Finding | None:
    """Changes the units or the origin of the data, as a physicist checks a formula."""
    check = next((row.check for row in evidence.wrong if row.check.symmetries), None)
    if not check:
        return None
    known = {row.case: row for row in evidence.valued if row.check is check}
    for symmetry in check.symmetries:
        # The case that would be shown goes along, to see whether the hint is about it too.
        rows = [evidence.wrong[0], *(known[case] for case in symmetry.cases if case in known)]
        pairs = zip(rows, evidence.probe(symmetry.call, rows, False), strict=False)
        broken = [
            row
            for row, each in pairs
            if compare(each.value, scaled(row.got, symmetry.factor), 1e-9)
        ]
        if 2 * len(broken) > len(rows) and (shown := [row for row in broken if row.failed]):
            names = " and ".join(f"`{name}`" for name in symmetry.inputs)
            change = (
                f"Doubling {names}" if symmetry.kind == "double" else f"Adding 3 to all of {names}"
            )
            text = f"{change} should {_EFFECTS[symmetry.factor]}, and in your code it does not."
            return Finding(
                f"fails-to-{symmetry.kind}",
                f"{text} Which term is out of step?",
                most_telling(shown),
            )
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


def overlooked_part(evidence: Evidence) -> Finding | None:
    """Changes parts of the inputs that matter, to see whether the answer notices."""
    check = next((row.check for row in evidence.wrong if row.check.dependences), None)
    if not check or 4 * len(evidence.wrong) < len(evidence.valued):
        return None
    known = {row.case: row for row in evidence.valued if row.check is check}

    def is_unmoved(call: Call, rows: list[Row]) -> bool:
        rows = rows[:: len(rows) // _MOST_PROBED + 1]
        pairs = zip(rows, evidence.probe(call, rows, False), strict=False)
        same = [not compare(each.value, row.got) for row, each in pairs if not each.raised]
        return bool(same) and all(same)

    overlooked = [
        each
        for each in check.dependences
        if is_unmoved(each.call, [known[case] for case in each.cases if case in known])
        if is_unmoved(
            each.call,
            [
                row
                for row in known.values()
                if len(row.numbers(each.input)) > (each.part != "whole")
            ],
        )
    ]
    if not overlooked:
        return None
    name = overlooked[0].input
    parts = [each.part for each in overlooked if each.input == name]
    is_whole = "whole" in parts or (
        len(parts) > 1 and is_unmoved(_with_other_numbers(check.call, name), evidence.wrong[:10])
    )
    what = f"`{name}`" if is_whole else f"the {' or the '.join(parts)} item of `{name}`"
    text = f"Your result stays the same when {what} changes, and it should not."
    rows = [row for row in evidence.wrong if is_whole or len(row.numbers(name)) > 1]
    row = most_telling(rows or evidence.wrong)
    if is_whole:
        advice = unused_variables(evidence) or "Follow it through your code."
        return Finding("ignored-argument", f"{text} {advice}", row)
    return Finding("ignored-item", f"{text} Does every item reach the result?", row)


def _with_other_numbers(call: Call, name: str) -> Call:
    return replace(call, code=f"{name} = np.asarray({name}) * 2 + 1\n{call.code}")


def kept_state(evidence: Evidence) -> Finding | None:
    """Repeats a failing call as the first one of a fresh worker."""
    row = evidence.first
    if not _may_remember(evidence) or not _passes(evidence, row.check.call, [row], fresh=True):
        return None
    text = (
        "This call is right when it is the first one, and wrong after others. Something is kept "
        "between calls: look for a global variable, or a list as a default argument."
    )
    return Finding("kept-state", text, _after_one_other(evidence, row))


def _after_one_other(evidence: Evidence, row: Row) -> Row | None:
    """The case as it fails after just one earlier call, so that a student can repeat that."""
    near = sorted(evidence.rows, key=lambda other: abs(other.size() - row.size()))
    for earlier in [row, *[other for other in near if other is not row][:2]]:
        outcomes = evidence.probe(row.check.call, [earlier, row], True)
        if len(outcomes) == 2 and not passes(row.check, row.case, outcomes[1]):
            return replace(row, outcome=outcomes[1], after=earlier)
    return None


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
