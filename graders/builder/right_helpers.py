"""Prepares the solutions of an exercise's `needs`, to stand in for a student's wrong helpers.

They will run beside a student's code. So each is cut down to the statements that it uses, and is
left out if it would still hand the answer the solution that it is marked on.
"""

import ast
import inspect
import itertools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from graders.builder import reference
from graders.builder.plan import Plan
from graders.course.folder import Course
from graders.course.spec.keys import Spec
from graders.course.spec.reader import read
from graders.errors import GradeError
from graders.judge.shares import above_a_constant
from graders.judge.verdict import passes
from graders.model.bank import Check, Exercise, RightHelper
from graders.model.syntax import parameters, parse_signature
from graders.submission.answers import Answer
from graders.submission.files import Submission, add_imported_siblings
from graders.submission.needs import Needs, Reading
from graders.submission.source import binders
from graders.submission.sources import Sources
from graders.worker.calls import Caller

_MOST_ORDERS = 120  # Of the arguments, which is every order of five.
_MOST_FOR_FREE = 0.1  # Of the first check, for an answer that only calls the helper.
_FIRST_LOOK = 20  # Cases, after which an order that earns less is given up.


def for_exercise(
    course: Course, exercise: Exercise, plans: list[Plan], used: set[Path]
) -> list[RightHelper]:
    """The right helpers that an answer may be tried with. `used` gains the files that are read."""
    helpers = []
    for id in exercise.needs:
        used |= {course.spec(id), course.solution(id)}
        try:
            signature = parse_signature(read(course.spec(id), Spec).function or "")
            solution = reference.load(course.solution(id), (signature.name,))[signature.name]
        except (GradeError, SyntaxError, ValueError):
            continue  # It is no function, is unfinished, or needs files that this answer lacks.
        needs = _statements_of(course, exercise, id, signature.name)
        if needs is None:
            continue
        used |= {course.reference / file.file for file in needs.files}
        if not _holds_the_solution(needs, exercise) and not _does_the_task(
            solution, exercise, plans
        ):
            helpers.append(RightHelper(id, signature.name, _modules(needs)))
    return helpers


def _statements_of(course: Course, exercise: Exercise, id: str, name: str) -> Needs | None:
    """What a solution uses, chosen as for a student's answer. None if that cannot be sent."""
    submission = Submission(id, {f"{id}.py": course.solution(id).read_bytes()})
    add_imported_siblings(submission, course.reference)
    helper = replace(exercise, id=id, names=[name], target="function")
    sources = Sources(submission, [helper])
    source = sources[f"{id}.py"]
    if name not in source.bindings or source.file not in sources.files:
        return None
    needs = Needs(sources, Answer(source, source.bindings[name][-1]), helper, Reading.AS_WRITTEN)
    is_in_package = any("/" in file.file for file in needs.files)
    return None if is_in_package else needs


def _modules(needs: Needs) -> dict[str, str]:
    return {
        file.file.removesuffix(".py"): "\n".join(
            ast.unparse(statement.node) for statement in needs.statements_of(file)
        )
        for file in needs.files
    }


def _holds_the_solution(needs: Needs, exercise: Exercise) -> bool:
    """Whether the helper uses the exercise's own solution, or anything else from its file."""
    return any(
        statement.cell.file == f"{exercise.id}.py"
        or any(name in exercise.names for name, _ in binders(statement.node))
        for statement in needs.chosen
    )


def _does_the_task(helper: Callable[..., Any], exercise: Exercise, plans: list[Plan]) -> bool:
    """Whether an answer that only hands its arguments on to the helper would earn points."""
    if not exercise.signature:
        return False
    check = next(check for check in exercise.checks if check.name == plans[0].check.name)
    callers = (
        plans[0].mistake_caller({exercise.names[0]: answer})
        for answer in _handing_on(helper, parameters(parse_signature(exercise.signature)))
    )
    return any(_earns_points(plans[0], caller, check) for caller in callers)


def _handing_on(helper: Callable[..., Any], names: tuple[str, ...]) -> Iterator[Callable[..., Any]]:
    """Answers that call the helper with some or all of their arguments, in each order."""

    def answer_with(order: tuple[int, ...]) -> Callable[..., Any]:
        return lambda *arguments: helper(*(arguments[at] for at in order))

    def fits(count: int) -> bool:
        try:
            inspect.signature(helper).bind(*range(count))
        except (TypeError, ValueError):
            return False
        return True

    yield helper
    counts = filter(fits, range(len(names), 0, -1))
    orders = (order for n in counts for order in itertools.permutations(range(len(names)), n))
    yield from map(answer_with, itertools.islice(orders, _MOST_ORDERS))


def _earns_points(plan: Plan, caller: Caller, check: Check) -> bool:
    """Starts with the smallest cases, on which arguments in a senseless order do no harm."""
    right: set[int] = set()
    for case, packed in enumerate(check.each_packed):
        outcome = plan.run(caller, bytes(packed))
        if outcome.timed_out or (case >= _FIRST_LOOK and len(right) < _MOST_FOR_FREE * case):
            return False
        if passes(check, case, outcome):
            right.add(case)
    return len(right) == check.size or above_a_constant(check, right) > _MOST_FOR_FREE
