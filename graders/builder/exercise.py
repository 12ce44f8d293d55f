"""Builds one exercise of the bank: its public and hidden checks, and its mistakes' outputs."""

import ast
import builtins
import contextlib
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from graders.builder import (
    baseline,
    given_files,
    hiding,
    mistake_credit,
    packages,
    reference,
    right_helpers,
    search,
    stray_keys,
)
from graders.builder.cases import Case, accepts, make_case, pack, simplicity
from graders.builder.literals import example_case, given_case
from graders.builder.plan import Plan
from graders.builder.plots import build_plot, plot_case, plot_plan, shows_only_public
from graders.builder.regimes import REGIMES
from graders.builder.solution import Solution
from graders.builder.variations import dependences, symmetries
from graders.course import cache, requirements
from graders.course.folder import Course
from graders.course.spec.keys import Check, Hidden, Outline, Plot, Spec
from graders.course.spec.reader import read
from graders.errors import GradeError, closest, suggest
from graders.model import bank, values
from graders.model.outcome import Outcome, Raised
from graders.model.syntax import bound_names, parse_signature
from graders.model.terms import Limits, Rules
from graders.worker.calls import Caller
from graders.worker.wire import RESULTS_PER_REPLY

PUBLIC_CASES = 200
CASES_PER_CHECK = 20
SHRINK_TRIES = 10
MAX_CHECK_MB = 256
_Drawn = list[tuple[Plan, list[Case]]]  # Checks with their cases.


class ExerciseBuilder:
    """Builds one exercise, whose spec it has read and whose reference it has loaded.

    Get one from `opened`, which sets up the folder that the course's code runs in.
    """

    def __init__(
        self, course: Course, id: str, spec: Spec, files: dict[str, bytes], used: set[Path]
    ) -> None:
        """`used` gains the further files that shape the exercise."""
        self.course, self.id, self.spec, self.files = course, id, spec, files
        self.used = used
        self.outline = read(course.outline, Outline)
        self.names = _names(course, id, spec)
        self.requires = packages.named(self.outline, spec)
        requirements.require_installed([*self.requires, *packages.for_tables(spec)])
        self.solution = solution = Solution(course, id, spec, self.names, files)
        if not spec.checks and spec.function:
            spec.checks = [_check_of(spec, "matches the reference")]
        self.plans = [Plan(spec, check, solution) for check in spec.checks]
        hidden = read(course.hidden(id), Hidden) if course.hidden(id).exists() else None
        if hidden:
            self.plans += [Plan(spec, check, solution, hidden) for check in hidden.checks]
        self.plot_plans = [plot_plan(spec, plot, solution) for plot in spec.plots]
        self.worked = None
        if spec.examples:
            self.worked = Plan(spec, _check_of(spec, "gives the worked examples"), solution)
        _require_distinct_names(self.plans)
        _require_real_names(spec if spec.rules else self.outline)
        stray_keys.require_none(
            spec, hidden, self.plans, [*self.plot_plans, *filter(None, [self.worked])]
        )

    @property
    def public_plans(self) -> list[Plan]:
        return [plan for plan in self.plans if not plan.is_hidden]

    @property
    def shown_plots(self) -> list[tuple[Plot, Plan]]:
        """The plots whose right curves give away no more than the public checks do."""
        public = [*self.public_plans, *filter(None, [self.worked])]
        plots = zip(self.spec.plots, self.plot_plans, strict=True)
        return [(plot, plan) for plot, plan in plots if shows_only_public(plan, public)]

    def redrawn(self, seed: int) -> list[bank.Check]:
        """The checks with other cases than the course's own."""
        return [pack(plan, self._cases(plan, seed, [])) for plan in self.plans]

    def build(self) -> bank.Exercise:
        spec, mistakes = self.spec, self._mistakes()
        examples = [example_case(self.worked, each) for each in spec.examples if self.worked]
        drawn = [(plan, self._cases(plan, 0, examples)) for plan in self.public_plans]
        spec.limits = _fitted(spec, [examples, *(cases for _, cases in drawn)])
        if spec.checks:
            for graded in mistakes.values():
                _add_minimal_case(*drawn[0], self.plans[0].mistake_caller(graded))
        hidden, further = self._hidden_cases(drawn, examples)
        drawn += hidden
        for plan, cases in drawn:
            stray_keys.require_order_to_free(plan, cases)
        spec.limits = _fitted(spec, [cases for _, cases in hidden + further])
        # Afresh, and in the order of grading, as a mistake may keep state between calls.
        mistakes = self._mistakes()
        credit = spec.credit or self.outline.credit
        stated = mistake_credit.stated_in(self.course.mistakes(self.id))
        if credit != "partial":
            stated = {}
        credited = {id: mistakes[id] for id in stated}  # These meet the hidden cases too.
        checks = [_finish(self.worked, examples, mistakes)] if self.worked else []
        for check in checks:
            check.is_example = True
        checks += [
            _finish(plan, cases, credited if plan.is_hidden else mistakes) for plan, cases in drawn
        ]
        if spec.checks:
            _require_results(*drawn[0])
            checks[-len(drawn)].dependences = list(dependences(*drawn[0]))
            checks[-len(drawn)].symmetries = list(symmetries(*drawn[0]))
        checks += [_as_unseen(plan, cases, credited) for plan, cases in further if cases]
        for id in stated:
            mistake_credit.require_recognisable(id, stated[id], checks)
        hints = reference.variants(self.course.mistakes(self.id))
        exercise = bank.Exercise(
            id=self.id,
            title=spec.title,
            prompt=spec.prompt,
            points=spec.points,
            target="function" if spec.function else "variables",
            signature=spec.function,
            requires=self.requires,
            names=self.names,
            needs=spec.needs,
            stub=reference.read_source(self.course.stub(self.id)),
            files=self.files,
            rules=spec.rules or self.outline.rules,
            limits=spec.limits,
            locate=self.outline.locate if spec.locate is None else spec.locate,
            credit=credit,
            mistake_credits={id: stated[id].share for id in stated},
            checks=checks,
            plots=[build_plot(*pair) for pair in self.shown_plots],
            mistakes={reference.variant_id(name): hint for name, hint in hints.items()},
        )
        exercise.requires = packages.all_needed(exercise)
        exercise.right_helpers = right_helpers.for_exercise(
            self.course, exercise, self.plans, self.used
        )
        return exercise.with_digest()

    def _mistakes(self) -> dict[str, dict[str, Any]]:
        """Each known mistake by id, under the name that the checks call."""
        path = self.course.mistakes(self.id)
        hints = reference.variants(path)
        defined = reference.load(path) if hints else {}
        for name, hint in hints.items():
            if not hint:
                raise GradeError(
                    f"{path}: `{name}` has no hint. Give it a docstring, "
                    "or start its name with _ if it is a helper."
                )
        return {reference.variant_id(name): {self.names[0]: defined[name]} for name in hints}

    def _cases(self, plan: Plan, seed: int, examples: list[Case]) -> list[Case]:
        if not plan.is_drawn:
            return [given_case(plan, plan.check)]
        count = _stated_count(plan)
        if plan is self.plans[0] and not plan.is_hidden and not plan.check.cases:
            others = sum(_stated_count(other) for other in self.plans[1:] if not other.is_hidden)
            count = max(PUBLIC_CASES - others, PUBLIC_CASES // 2)
        avoid = {case.packed for case in examples}
        return search.draw_cases(plan, count, self._seed(plan, seed), avoid.__contains__)

    def _seed(self, plan: Plan, number: int = 0, secret: bool = False) -> str:
        is_secret = secret or plan.is_hidden
        base = self.course.secret_seed.read_text().strip() if is_secret else self.outline.seed
        return f"{base}/{number}/{self.id}/{plan.check.name}"

    def _hidden_cases(self, public: _Drawn, examples: list[Case]) -> tuple[_Drawn, _Drawn]:
        """The cases of the hidden checks, and the unseen cases of the public ones.

        Cases may be taken out of `public` for them.
        """
        drawn = [(plan, cases) for plan, cases in public if plan.is_drawn and plan.call.inputs]
        fixed = [(plan, cases) for plan, cases in public if not plan.is_drawn]
        fixed += [(plan, [plot_case(plan)]) for _, plan in self.shown_plots]
        if self.worked:
            fixed.append((self.worked, examples))
        separator = hiding.Separator(drawn, fixed, lambda: _exposing(drawn, self._mistakes()))
        further: _Drawn = []
        for plan, cases in drawn:
            count = hiding.FOR_OTHER_CHECKS if further else hiding.FOR_FIRST_CHECK
            seed = self._seed(plan, secret=True)
            further.append((plan, separator.unseen_cases(plan, cases, count, seed)))
        hidden = []
        for plan in self.plans[len(public) :]:
            if plan.is_drawn:
                cases = separator.hidden_cases(plan, _stated_count(plan), self._seed(plan))
            else:
                cases = [given_case(plan, plan.check)]
                separator.withdraw(plan, cases)
            hidden.append((plan, cases))
        return hidden, further


@contextlib.contextmanager
def opened(course: Course, id: str, used: set[Path] | None = None) -> Iterator[ExerciseBuilder]:
    """A builder for one exercise. Afterwards, `used` holds the further files that shaped it."""
    used = set() if used is None else used
    spec = read(course.spec(id), Spec)
    for need in spec.needs:
        if not course.spec(need).exists():
            ids = [path.stem for path in course.exercises.glob("*.yaml")]
            raise spec.error("needs", f"names `{need}`, which is no exercise. {suggest(need, ids)}")
    files = given_files.read(course, spec, used)
    with reference.surroundings(course, files, used):
        yield ExerciseBuilder(course, id, spec, files, used)


def build_into_cache(course: Course, contents: cache.Contents, id: str) -> None:
    path, used = cache.entry_path(course, id, contents), set[Path]()
    with contextlib.redirect_stdout(sys.stderr), opened(course, id, used) as builder:
        exercise = builder.build()
    cache.save(course, exercise, used, path)


def _names(course: Course, id: str, spec: Spec) -> list[str]:
    """What an answer must define: the function, or the variables that the stub sets."""
    stub = reference.parse(course.stub(id))
    if spec.function is None:
        steps = [step for step in stub.body if isinstance(step, ast.Assign | ast.AnnAssign)]
        if not steps:
            raise spec.error("function", "is missing. Add a line like `function: area(w, h)`.")
        return [name for step in steps for name in sorted(bound_names(step))]
    try:
        return [parse_signature(spec.function).name]
    except (SyntaxError, ValueError) as error:
        raise spec.error("function", "should be a signature, like `area(w, h)`.") from error


def _check_of(spec: Spec, name: str) -> Check:
    check = Check(name=name)
    vars(check)["places"] = {"": spec.place("function")}
    return check


def _require_distinct_names(plans: list[Plan]) -> None:
    names = [plan.check.name for plan in plans]
    for index, plan in enumerate(plans):
        if names[index] in names[:index]:
            raise plan.check.error("name", "is that of an earlier check. Give each its own.")


def _require_results(plan: Plan, cases: list[Case]) -> None:
    expected = [replace(case.expected, inputs_digest=None) for case in cases]
    if len(cases) > 1 and all(each == bank.Expected() for each in expected):
        remedy = "Return the result, or add `prints: true` or `changes: [ARGUMENT]`."
        raise plan.spec.error("function", f"gives None on every case. {remedy}")


def _require_real_names(owner: Spec | Outline) -> None:
    """A misspelt rule would never be broken."""
    rules = owner.rules or Rules()
    for name in rules.forbid + rules.require:
        is_unknown = (
            name.isidentifier() and name not in ("np", *dir(builtins)) and not find_spec(name)
        )
        if is_unknown and (match := closest(name, dir(builtins), cutoff=0.75)):
            remedy = f"Did you mean `{match}`, or the method `.{name}`?"
            raise owner.error("rules", f"names `{name}`, which is no function or module. {remedy}")


def _fitted(spec: Spec, checks: list[list[Case]]) -> Limits:
    """The spec's limits, with room for results that are well larger than the reference's."""
    sizes = [[values.size_of(case.expected.value) for case in cases] for cases in checks if cases]
    if any(sum(check) > MAX_CHECK_MB << 20 for check in sizes):
        problem = (
            f"gives over {MAX_CHECK_MB} MB of results in one check. Lower the sizes or `cases`."
        )
        raise spec.error("function", problem)
    # A check's results together may fill half of a reply. Each figure has a margin of 4.
    needed = [4 * max(*check, 2 * sum(check) // RESULTS_PER_REPLY) for check in sizes]
    result_kb = spec.limits.result_kb
    while result_kb << 10 < max(needed, default=0):
        result_kb *= 2  # In steps, as a worker is told the limit.
    return replace(spec.limits, result_kb=result_kb)


def _stated_count(plan: Plan) -> int:
    return 1 if plan.check.given is not None else plan.check.cases or CASES_PER_CHECK


def _add_minimal_case(plan: Plan, cases: list[Case], mistake: Caller) -> None:
    """Adds the smallest hand-sized input that Hypothesis finds to expose a mistake."""

    def exposes(inputs: dict[str, Any]) -> bool:
        case = make_case(plan, inputs, "whole")
        outcome = plan.run(mistake, case.packed)
        if outcome.timed_out:
            raise search.Finished  # Too slow to shrink.
        return not accepts(plan, case, outcome)

    if any(case.regime == "whole" for case in cases):
        inputs = search.shrink(plan, REGIMES["whole"], cases[0].packed.hex(), exposes, SHRINK_TRIES)
        if inputs and all(plan.pack_arguments(inputs) != case.packed for case in cases):
            cases.append(make_case(plan, inputs, "whole"))


def _exposing(checks: _Drawn, mistakes: dict[str, dict[str, Any]]) -> Iterator[Case]:
    """For each known mistake, the simplest case of each check that it fails."""
    for plan, cases in checks:
        for names in mistakes.values():
            caller = plan.mistake_caller(names)
            for case in sorted(cases, key=lambda case: simplicity(case.packed)):
                if not accepts(plan, case, plan.run(caller, case.packed)):
                    yield case
                    break


def _as_unseen(plan: Plan, cases: list[Case], mistakes: dict[str, dict[str, Any]]) -> bank.Check:
    """The hidden check that holds a public check's unseen cases."""
    check = _finish(plan, cases, mistakes)
    name = f"{check.name} (unseen cases)"
    return replace(check, name=name, confirms=check.name, hidden=True, weight=0.0)


def _finish(plan: Plan, cases: list[Case], mistakes: dict[str, dict[str, Any]]) -> bank.Check:
    """The check, with its simplest case first and with what each known mistake does on it."""
    cases.sort(key=lambda case: simplicity(case.packed))
    check = pack(plan, cases)
    baseline.add_to(check)
    for id, names in mistakes.items():
        outcomes = list(_behaviour(plan, plan.mistake_caller(names), cases))
        check.packed_mistakes[id] = Raw(msgspec.msgpack.encode(outcomes))
    return check


def _behaviour(plan: Plan, caller: Caller, cases: list[Case]) -> Iterator[Outcome]:
    """A mistake's outcomes, without anything that could quote its source.

    A `holds` check keeps only verdicts: where a mistake is right, its result is the reference's.
    """
    for case in cases:
        outcome = plan.run(caller, case.packed)
        raised = outcome.raised and Raised(outcome.raised.types)
        value = accepts(plan, case, outcome) if plan.check.holds else values.to_wire(outcome.value)
        yield replace(outcome, value=value, raised=raised, printed="")
        if outcome.timed_out:
            return
