"""Proves one exercise sound, through the same worker and judge that mark students."""

import ast
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from click import unstyle
from msgspec import Struct
from msgspec.structs import replace

from graders.authoring import lookup
from graders.authoring.draft import as_yaml, listed
from graders.authoring.mutants import mutants
from graders.builder import hiding, mistake_credit, reference, search
from graders.builder.exercise import ExerciseBuilder, opened
from graders.builder.plan import Plan
from graders.course import cache
from graders.course.folder import Course
from graders.errors import GradeError
from graders.grading import grade
from graders.grading.attempt import Attempt
from graders.judge import losses
from graders.model import values
from graders.model.bank import Bank, Check, Exercise
from graders.model.call import show_call
from graders.model.result import ExerciseResult
from graders.model.syntax import parameters, parse_signature
from graders.model.text import count
from graders.model.values import leaves
from graders.model.values.showing import Printer
from graders.report import terminal
from graders.student.explore import failing
from graders.submission.files import Submission, add_imported_siblings

# What a value may be shown with.
_IMPORTS = """import datetime, numpy as np, zoneinfo
from decimal import Decimal
from fractions import Fraction
from math import inf, nan
"""
OTHER_SEEDS = (1, 2)
TRIES = 25  # For each kind of input, to tell a surviving mutant from the reference.


class Verdict(Struct):
    """What `verify` found in one exercise, which is sound if there are no faults."""

    id: str
    summary: str = ""
    faults: list[str] = []
    remarks: list[str] = []  # On what cannot be hidden, and on mutants that seem to be right.


def verify(course: Course, id: str) -> Verdict:
    try:
        bank = cache.load_bank(course, [id])
        with opened(course, id) as builder:
            return _Audit(builder, bank).verdict()
    except GradeError as error:
        return Verdict(id, faults=[str(error)])


def stub_score(bank: Bank, exercise: Exercise, stub: str | None = None) -> float:
    """What the exercise's stub, or another one, earns if it is taken for an answer."""
    submission = Submission("stub", {f"{exercise.id}.py": (stub or exercise.stub).encode()})
    plain = replace(exercise, stub="", locate=False)
    return grade(replace(bank, exercises=[plain]), submission).score


class _Audit:
    """The proofs for one exercise. Each method that yields text yields faults."""

    def __init__(self, builder: ExerciseBuilder, bank: Bank) -> None:
        self.builder, self.course, self.bank = builder, builder.course, bank
        self.id, self.name = builder.id, builder.names[0]
        # With no stub, even an answer that looks like it is run. The course's helpers are right.
        self.exercise = replace(bank.exercises[0], stub="", right_helpers=[], locate=False)
        self.solution = self.course.solution(self.id)
        self.alternatives = reference.variants(self.course.alternatives(self.id))
        self.remarks: list[str] = []
        self.mutants = (
            mutants(reference.read_source(self.solution)) if self.exercise.signature else []
        )

    def verdict(self) -> Verdict:
        faults = list(self.right_answers())
        if not faults:
            faults = [*self.stub(), *self.constants(), *self.mistakes(), *self.holes()]
            faults += self.secrets()
        counts = {
            "case": sum(check.size for check in self.exercise.checks),
            "alternative": len(self.alternatives),
            "mistake": len(self.exercise.mistakes),
            "mutant": len(self.mutants),
        }
        summary = ", ".join(count(number, noun) for noun, number in counts.items())
        return Verdict(self.id, summary, faults, self.remarks)

    def submission(self, entry: str, source: str, **others: str) -> Submission:
        files = {f"{name}.py": text.encode() for name, text in (others | {entry: source}).items()}
        submission = Submission(self.id, files, f"{entry}.py")
        add_imported_siblings(submission, self.course.reference)
        return submission

    def variant(self, path: Path, name: str) -> Submission:
        module = path.parent.name
        importing = f"from {module} import {name} as {self.name}"
        return self.submission("_variant", importing, **{module: reference.read_source(path)})

    def mark(self, submission: Submission, checks: list[Check] | None = None) -> ExerciseResult:
        exercise = replace(self.exercise, checks=checks or self.exercise.checks)
        result = grade(replace(self.bank, exercises=[exercise]), submission, staff=True)
        if result.has_error:
            raise GradeError(" ".join(result.notes))
        return result.exercises[0]

    def right_answers(self) -> Iterator[str]:
        path = self.course.alternatives(self.id)
        answers = {
            f"{self.solution}: the reference": self.submission(
                self.id, reference.read_source(self.solution)
            )
        }
        answers |= {f"{path}: `{name}`": self.variant(path, name) for name in self.alternatives}
        banks = [self.exercise.checks, *map(self.builder.redrawn, OTHER_SEEDS)]
        for label, submission in answers.items():
            results = (self.mark(submission, checks) for checks in banks)
            if failed := next((each for each in results if each.status != "passed"), None):
                lines = terminal.details(replace(failed, notes=[]))
                evidence = unstyle("\n".join(line[3:] for line in lines))
                remedy = "\nIf it is right, narrow the inputs, or set `tolerance` or `unordered`."
                yield f"{label} does not pass.\n{evidence}" + (remedy if failed.behaviour else "")

    def stub(self) -> Iterator[str]:
        path, signature = self.course.stub(self.id), self.exercise.signature
        if signature and _parameters_in(reference.parse(path), self.name) != _parameters(
            parse_signature(signature)
        ):
            yield f"{path}: the stub should define `{signature}`, as in the spec. Change one."
        if stub_score(self.bank, self.bank.exercises[0]):
            yield f"{path}: the stub earns points. Leave only `raise NotImplementedError` in it."

    def constants(self) -> Iterator[str]:
        samples = [check.expected[at].value for check in self.exercise.checks[:2] for at in (0, -1)]
        texts = {
            "None",
            "0",
            "True",
            "False",
            "''",
            "[]",
            *map(Printer(17, most_items=1000), samples),
        }
        if self.exercise.target != "function":
            return
        for text in sorted(texts, key=lambda text: (len(text), text)):
            pandas = "import pandas as pd\n" if "pd." in text else ""
            source = f"{_IMPORTS}{pandas}def {self.name}(*_, **__):\n    return {text}"
            if len(text) < 2000 and (result := self.mark(self.submission(self.id, source))).score:
                paid = next(check.name for check in result.checks if check.earned)
                yield (
                    f"{self.course.spec(self.id)}: always returning {text[:60]} earns points, "
                    f"from `{paid}`. Put first a check whose right results vary."
                )
                return

    def secrets(self) -> Iterator[str]:
        """Tries a table of the public cases, and remarks on whatever cannot be hidden."""
        spec = self.course.spec(self.id)
        drawn = [plan for plan in self.builder.public_plans if plan.is_drawn and plan.call.inputs]
        covered = {check.confirms for check in self.exercise.checks}
        bare = [plan.check.name for plan in drawn if plan.check.name not in covered]
        for name in bare:
            self.remarks.append(
                f"`{name}` has too few possible inputs to hide any. Widen them if the task allows."
            )
        for name in lookup.given_away(self.exercise):
            self.remarks.append(
                f"The hidden check `{name}` has public cases. Give it other inputs."
            )
        shown = [plot for plot, _ in self.builder.shown_plots]
        for plot in self.builder.spec.plots:
            if plot not in shown:
                self.remarks.append(
                    f"The plot `{plot.title}` is left out, as its right curve would show results "
                    "that no public check compares with."
                )
        share = lookup.share_earned(self.exercise)
        if share > lookup.MAX_SHARE:
            text = f"A table of the public cases earns {share:.0%}. Give hidden checks more weight."
            if drawn and all(map(self._has_enough_unseen, drawn)):
                yield f"{spec}: {text}"
            else:
                self.remarks.append(text)

    def _has_enough_unseen(self, plan: Plan) -> bool:
        sizes = [each.size for each in self.exercise.checks if each.confirms == plan.check.name]
        return sum(sizes) >= hiding.FOR_FIRST_CHECK

    def mistakes(self) -> Iterator[str]:
        path = self.course.mistakes(self.id)
        if mistake_credit.stated_in(path) and self.exercise.credit != "partial":
            self.remarks.append(f"{path}: `Credit` has no effect, as `credit` is all_or_nothing.")
        for name in reference.variants(path):
            result = self.mark(self.variant(path, name))
            got = result.diagnosis.id if result.diagnosis else None
            if result.status == "passed":
                yield f"{path}: `{name}` passes. Add an example that exposes it, or delete it."
            elif got in self.exercise.mistakes and got != reference.variant_id(name):
                yield f"{path}: `{name}` behaves like `{got}`. Merge them, or add a case."
            elif got != reference.variant_id(name):
                why = f"It gets `{got}`." if got else ""
                yield (
                    f"{path}: `{name}` does not get its own hint. {why} It must keep the rules, "
                    "be deterministic, and fail a public check."
                )
            elif not self._gets_stated_credit(got, result):
                yield (
                    f"{path}: `{name}` does not get the credit that it states. It must give the "
                    "same results on every run, whatever was called before."
                )

    def _gets_stated_credit(self, mistake: str, result: ExerciseResult) -> bool:
        credit = self.exercise.mistake_credits.get(mistake)
        return credit is None or all(loss.text == losses.foreseen(credit) for loss in result.losses)

    def holes(self) -> Iterator[str]:
        for mutant in self.mutants:
            with Attempt([self.exercise], self.submission(self.id, mutant.source)) as attempt:
                fails = failing(attempt, self.exercise)
                if not attempt.runnable or any(map(fails, self.exercise.checks)):
                    continue
                result = search.counterexample(self.builder.plans, self.id, fails, TRIES)
            change = f"{self.solution}:{mutant.line}:\n{textwrap.indent(mutant.diff, '  ')}"
            if result.found:
                yield _hole(change, *result.found)
            elif result.tried:
                self.remarks.append(f"Probably equivalent: {change}")
            elif any(plan.is_drawn for plan in self.builder.plans):
                yield f"The search drew no input that the reference can take, for {change}"
            else:
                self.remarks.append(f"Passes, and no check has `inputs` to search: {change}")


def _hole(change: str, plan: Plan, inputs: dict[str, Any]) -> str:
    given = dict(zip(plan.call.inputs, values.decode(plan.pack_arguments(inputs)), strict=True))
    size = sum(1 for _ in leaves(given))
    remedy = f"Raise `cases` of `{plan.check.name}`: it takes an input of {size} values to show."
    if size < 200 and values.find(given, (values.Record, values.Function, values.Stream)):
        call = textwrap.indent(show_call(plan.call, given), "  ")
        remedy = f"Add a check with these inputs:\n{call}"
    elif size < 200:
        raises = {"raises": plan.check.raises} if plan.check.raises else {}
        entry = as_yaml({"given": listed(given)} | raises)
        is_default = plan.owner("call") is plan.spec and not plan.is_hidden
        where = "under `examples`" if is_default else f"as a copy of `{plan.check.name}`"
        remedy = f"Add this input {where}:\n  - {entry}"
    return f"A hole: the bank passes this wrong version of {change}\n{remedy}"


def _parameters_in(stub: ast.Module, name: str) -> object:
    for node in stub.body[::-1]:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return _parameters(node)
        if isinstance(node, ast.ClassDef) and node.name == name:
            makers = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            return _parameters(makers[0], skip=1) if makers else ((), [])
    return None


def _parameters(function: Any, skip: int = 0) -> tuple[tuple[str, ...], list[str]]:
    return parameters(function)[skip:], list(map(ast.unparse, function.args.defaults))
