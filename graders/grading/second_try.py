"""Tries a failed answer again with right helpers, so that one mistake is paid for once.

The worker of a second try holds solutions, which the answer can read and could print, raise or
return. So that worker serves one exercise and is then ended, and nothing leaves this module but
verdicts and points.
"""

import ast
import inspect
import marshal
from itertools import count

from msgspec import Struct

from graders.errors import GradeError
from graders.grading import helper_loader
from graders.grading.attempt import Attempt
from graders.grading.hidden_checks import hurried, try_hidden_checks
from graders.grading.screening import breach_of
from graders.judge.score import Mark, score
from graders.judge.verdict import Trial
from graders.model.bank import Bank, Exercise, RightHelper
from graders.runner.interface import Runner
from graders.submission.answers import defines_function
from graders.submission.needs import Needs, Reading
from graders.submission.source import Source, Statement

_FIRST_NUMBER = 1 << 40  # For the statements that are added, above those of any submission.


class SecondTry(Struct):
    """All that is kept of a second try."""

    helpers: list[str]  # The names that were replaced.
    mark: Mark
    verdicts: dict[str, bool]  # Whether each check that was begun has passed, by name.


def second_try(
    bank: Bank,
    exercise: Exercise,
    first: Attempt,
    own: list[Trial],
    passed: set[str],
    runner: Runner,
) -> SecondTry | None:
    """How the answer does with right helpers, or None if it uses none that could be at fault.

    `first` is the attempt that gave the trials `own`, and its worker must have ended. `passed` has
    the ids of the exercises that are known to be right.
    """
    needs = first.needs[exercise.id]
    helpers = [
        helper
        for helper in exercise.right_helpers
        if helper.id not in passed and _uses_own(needs, helper)
    ]
    if not helpers:
        return None
    if any(trial.stop for trial in own):
        exercise = hurried(exercise)  # The endless loop may be the answer's own.
    try:
        with _HelpedAttempt(exercise, first, helpers, runner) as attempt:
            trials = attempt.try_public([exercise])
            if breach_of(attempt, exercise, bank):  # With a stub, it may not have got that far.
                return None
            try_hidden_checks(attempt, [exercise], trials)
        begun = [trial for trial in trials[exercise.id] if trial.has_begun]
        return SecondTry(
            [helper.name for helper in helpers],
            score(exercise, trials[exercise.id], is_secret=True),
            {trial.check.name: trial.passed for trial in begun},
        )
    except GradeError:
        raise  # About the machine, in our own words.
    except Exception as error:  # Staff are shown a fault's message, which could quote a result.
        raise RuntimeError(f"{type(error).__name__} in a second try") from None


def _uses_own(needs: Needs, helper: RightHelper) -> bool:
    """Whether the answer needs a helper that the student has defined, or was to define."""
    return any(_supplies(needs, statement, helper) for statement in needs.chosen) or any(
        _is_unreadable(needs, file, helper) for file in needs.files
    )


def _supplies(needs: Needs, statement: Statement, helper: RightHelper) -> bool:
    """Whether a statement defines the helper, or imports it from a file that was not handed in."""
    match statement.node:
        case ast.ImportFrom(helper.id, [ast.alias(helper.name, None)]):
            return not needs.sources.provides(helper.id)
    return defines_function(statement, helper.name)


def _is_unreadable(needs: Needs, file: Source, helper: RightHelper) -> bool:
    return helper.name in needs.words and any(helper.name in each.names for each in file.broken)


class _HelpedAttempt(Attempt):
    """One answer in workers of its own, where each definition of a helper is overwritten."""

    def __init__(
        self, exercise: Exercise, first: Attempt, helpers: list[RightHelper], runner: Runner
    ) -> None:
        super().__init__([], first.sources.submission, runner)
        self.sources, self.answers, self.runnable = first.sources, first.answers, [exercise]
        self._binders = [(helper, _binder(helper)) for helper in helpers]

    def _read(self, exercise: Exercise, reading: Reading) -> None:
        super()._read(exercise, reading)
        needs, load = self.needs[exercise.id], self.programs[exercise.id].load
        numbers = count(_FIRST_NUMBER)
        for file, (place, own) in zip(needs.files, list(load.programs.items()), strict=True):
            helped = load.programs[place] = {}
            for helper, binder in self._binders:
                if _is_unreadable(needs, file, helper):
                    helped[next(numbers)] = binder
            for statement, number in zip(needs.statements_of(file), own, strict=True):
                helped[number] = own[number]
                for helper, binder in self._binders:
                    if _supplies(needs, statement, helper):
                        helped[next(numbers)] = binder


def _binder(helper: RightHelper) -> bytes:
    """A compiled statement that gives the helper's name to its solution, and sets nothing else."""
    loading = (
        f"{inspect.getsource(helper_loader)}\nmodule = load({helper.modules!r}, {helper.id!r})"
    )
    module = f"(lambda names: exec({loading!r}, names) or names['module'])({{}})"
    statement = f"{helper.name} = {module}.{helper.name}"
    return marshal.dumps(compile(statement, "<right helper>", "exec"))
