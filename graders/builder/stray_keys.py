"""Refuses a key that would have no effect, as its author believes that it has one."""

from collections.abc import Iterator
from typing import Any

from graders.builder.cases import Case
from graders.builder.plan import Plan
from graders.course.spec.inputs import Input
from graders.course.spec.keys import Hidden, Plot, Setting, Spec
from graders.course.spec.section import Section
from graders.errors import GradeError, suggest
from graders.model import values
from graders.model.syntax import names_in

_FOR_DRAWING = ("cases", "regimes", "where")


def _stray(owner: Section, key: str, reason: str) -> GradeError:
    return owner.error(key, f"has no effect, as {reason}. Delete it.")


def require_none(spec: Spec, hidden: Hidden | None, plans: list[Plan], others: list[Plan]) -> None:
    """`plans` are those of the checks, and `others` those of the plots and the examples."""
    errors = [
        *(error for plan in plans for error in _in_check(plan)),
        *_in_signature(spec, plans),
        *(error for plot in spec.plots for error in _in_plot(plot)),
        *(error for layer in (spec, hidden) if layer for error in _in_layer(layer, plans + others)),
    ]
    if errors:
        raise errors[0]


def require_order_to_free(plan: Plan, cases: list[Case]) -> None:
    """Refuses `unordered` and `tolerance` where the results give them nothing to act on."""
    results = [case.expected.value for case in cases if not case.expected.raises]
    if not results or plan.check.holds:
        return
    if plan.setting("unordered") and _speaks_for_all(plan, "unordered"):
        if all(isinstance(result, str | bool) or values.is_number(result) for result in results):
            raise _stray(plan.owner("unordered"), "unordered", "the result has no items or rows")
        if all(isinstance(result, dict) for result in results) and any(map(_has_lists, results)):
            problem = (
                "does not reach the lists inside a dict. Delete it, and sort them in a `call`."
            )
            raise plan.owner("unordered").error("unordered", problem)
    has_tolerance = plan.setting("tolerance") is not None and _speaks_for_all(plan, "tolerance")
    if has_tolerance and not any(map(values.is_number, values.leaves(results))):
        raise _stray(plan.owner("tolerance"), "tolerance", "the result holds no numbers")


def _has_lists(result: dict[Any, Any]) -> bool:
    return any(isinstance(item, list) for item in result.values())


def _speaks_for_all(plan: Plan, key: str) -> bool:
    """Whether this check's results are like those of every check that shares `key`."""
    if plan.owner(key) is plan.check:
        return True
    checks = plan.spec.checks
    has_one_call = not any(check.call or check.answer or check.has("prints") for check in checks)
    return plan.check in checks[:1] and plan.is_drawn and has_one_call


def _in_signature(spec: Spec, plans: list[Plan]) -> Iterator[GradeError]:
    if plans and all(plan.call.returns and plan.call.prints for plan in plans):
        problem = "names a container to return, but every check compares what is printed."
        yield spec.error("function", f"{problem} Delete the `->` and what follows it.")


def _in_check(plan: Plan) -> Iterator[GradeError]:
    check = plan.check
    unused = dict.fromkeys(_FOR_DRAWING if not plan.is_drawn else (), "this check draws no cases")
    if check.holds or check.raises:
        unused |= dict.fromkeys(("tolerance", "unordered"), "no two values are compared here")
    elif plan.call.prints:
        unused["tolerance"] = "printed text must match exactly"
    if not check.answer:
        unused |= dict.fromkeys(("hints", "multiple_choice"), "this check has no `answer`")
    elif plan.is_hidden:
        unused["hints"] = "a hidden check shows only its `hint`"
    yield from (_stray(check, key, reason) for key, reason in unused.items() if check.has(key))
    if check.answer and plan.call.code == check.answer and plan.call.prints:
        yield _stray(plan.owner("prints"), "prints", "a variable prints nothing")
    read = _names_read(plan)
    for name in check.given or {}:
        if name not in read and name not in plan.kinds:
            hint = suggest(name, sorted(read & set(plan.known)))
            yield check.error(f"given.{name}", f"is used by nothing. Delete it. {hint}".strip())
        if name in check.let:
            yield _stray(check, f"let.{name}", f"`given` sets `{name}`")
    yield from _unchanged_inputs(check, [plan])
    yield from _unread_inputs(check, [plan])


def _in_plot(plot: Plot) -> Iterator[GradeError]:
    for key in ("regimes", "where", "tolerance", "unordered"):
        if plot.has(key):
            yield _stray(plot, key, "a plot is drawn for its `given` inputs, and not marked")
    if plot.residuals and not plot.data:
        yield _stray(plot, "residuals", "the plot has no `data`")


def _in_layer(layer: Spec | Hidden, all_plans: list[Plan]) -> Iterator[GradeError]:
    plans = [plan for plan in all_plans if any(each is layer for each in plan.layers)]
    if isinstance(layer, Hidden) and not plans:
        for key in filter(layer.has, Setting.__struct_fields__):
            yield _stray(layer, key, "this file has no `checks`")
    for key in filter(layer.has, ("regimes", "where")):
        if not any(plan.kinds for plan in plans):
            yield _stray(layer, key, "no check draws cases")
    drawn = [plan for plan in plans if plan.is_drawn]
    for key, users in (("call", plans), ("where", drawn), ("regimes", drawn)):
        if layer.has(key) and users and all(plan.owner(key) is not layer for plan in users):
            yield _stray(layer, key, f"every check has a `{key}` of its own")
    compares = (not (p.check.holds or p.check.raises or p.call.prints) for p in plans)
    if layer.has("tolerance") and not any(compares):
        yield _stray(layer, "tolerance", "no check compares numbers")
    yield from _unchanged_inputs(layer, plans)
    yield from _unread_inputs(layer, plans)


def _unchanged_inputs(layer: Setting, plans: list[Plan]) -> Iterator[GradeError]:
    calls = [plan.call for plan in plans if plan.owner("changes") is layer]
    for name in layer.changes or []:
        if not any(name in call.inputs for call in calls):
            yield _stray(layer, "changes", f"no call that it applies to uses `{name}`")


def _unread_inputs(layer: Setting, plans: list[Plan]) -> Iterator[GradeError]:
    read = {name for plan in plans for name in _names_read(plan)}
    for key, names in (("inputs", layer.inputs), ("let", layer.let)):
        for name in (name for name in names if name not in read):
            remedy = "Pass it in `function` or `call`, or delete it."
            yield layer.error(f"{key}.{name}", f"is used by nothing. {remedy}")
    for name in layer.inputs:
        if name in layer.let and not any(_matters_before_let(name, plan) for plan in plans):
            yield _stray(layer, f"inputs.{name}", f"`let` sets `{name}` without reading it")


def _matters_before_let(name: str, plan: Plan) -> bool:
    """Whether an input is read before a `let` replaces it, or gives a literal value its type."""
    literals = [plan.check.given, *(example.given for example in plan.spec.examples)]
    if any(name in given for given in filter(None, literals)):
        return True
    kinds = (kind for kind in plan.kinds.values() if isinstance(kind, Input))
    codes = [code for kind in kinds for code in kind.expressions()]
    for _, set_name, code in plan.lets:
        codes.append(code)
        if set_name == name:
            return any(name in names_in(code) for code in filter(None, codes))
    return True


def _names_read(plan: Plan) -> set[str]:
    codes = [plan.check.expect, plan.setting("where"), *plan.extra_expressions]
    codes += [code for _, _, code in plan.lets]
    for kind in plan.kinds.values():
        codes += kind.expressions() if isinstance(kind, Input) else []
    return {*plan.call.inputs, *plan.context}.union(*map(names_in, filter(None, codes)))
