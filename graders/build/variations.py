"""Finds which parts of its inputs the reference's result depends on.

A diagnosis makes the same changes to see whether an answer overlooks one of them.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from graders import values
from graders.bank import Variation
from graders.build.cases import Case, accepts
from graders.build.plan import Plan
from graders.show import plain_name

CASES = 6
_FIRST, _LAST = (f"{{0}} = {{0}}.copy(); {{0}}[{at}] += 1" for at in (0, -1))


def variations(plan: Plan, cases: list[Case]) -> Iterator[Variation]:
    if not plain_name(plan.call) or plan.check.holds or plan.check.raises:
        return
    decoded = [values.decode(case.packed) for case in cases[:150]]
    for position, name in enumerate(plan.call.inputs):
        arguments = dict(enumerate(each[position] for each in decoded))
        numbers = [at for at, each in arguments.items() if type(each) in (int, float)]
        lists = [at for at, each in arguments.items() if isinstance(each, list) and each[2:]]
        for part, change, among in (
            (f"`{name}`", "{0} = {0} + 1", numbers),
            (f"the first item of `{name}`", _FIRST, lists),
            (f"the last item of `{name}`", _LAST, lists),
        ):
            call = replace(plan.call, code=f"{change.format(name)}\n{plan.call.code}")
            caller = plan.caller(plan.solution.names, call)
            outcomes = {
                at: plan.run(caller, cases[at].packed) for at in among[:: len(among) // 12 + 1]
            }
            moved = [
                at
                for at, each in outcomes.items()
                if not each.raised and not accepts(plan, cases[at], each)
            ]
            if len(moved) >= CASES:
                yield Variation(name, part, call, moved[:CASES])
