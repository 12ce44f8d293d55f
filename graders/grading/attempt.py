"""A submission's answers, running in workers: the questions that grading can put to them."""

import contextlib
import importlib
import re
import unicodedata
from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, Self

from msgspec import Raw
from msgspec.structs import replace

from graders.grading.programs import program_for
from graders.judge.verdict import Trial, judge
from graders.model import values
from graders.model.bank import Check, Exercise
from graders.model.call import Call
from graders.model.outcome import Outcome, Raised, Stop
from graders.model.result import Line
from graders.model.syntax import compile_call, names_in
from graders.runner.interface import Runner
from graders.runner.processes import ProcessRunner
from graders.runner.session import Program, Session, Task
from graders.submission import answers
from graders.submission.files import Submission
from graders.submission.needs import Needs, Reading
from graders.submission.source import Statement
from graders.submission.sources import Sources
from graders.worker.wire import Incident, Job, Reply

if TYPE_CHECKING:
    from graders.diagnose.evidence import Row
    from graders.submission.reach import Reach

_NO_CALL = Call("None", ())
# Names that hand an answer other names in ways that reading it cannot follow.
_HIDDEN_BINDERS = {"exec", "globals", "setattr", "builtins"}


class Attempt:
    """Use it in a `with` block, which ends its worker.

    Each exercise's answer is loaded on its own, and afresh for its public checks, for feedback and
    for its hidden checks. So neither another answer nor a diagnosis can change its mark.
    """

    def __init__(
        self, exercises: list[Exercise], submission: Submission, runner: Runner | None = None
    ) -> None:
        self.sources = Sources(submission, exercises)
        found = {exercise.id: answers.find(self.sources, exercise) for exercise in exercises}
        self.answers = {id: answer for id, answer in found.items() if answer}
        self.runnable = [
            exercise
            for exercise in exercises
            if exercise.id in self.answers and self.answers[exercise.id].definition
        ]
        self.session = Session(runner or ProcessRunner())
        self.missing: set[str] = set()  # Exercises whose function loading left undefined.
        self.needs: dict[str, Needs] = {}
        self.programs: dict[str, Program] = {}
        self._numbers: dict[Statement, int] = {}
        self._incidents: dict[str, dict[Statement, Incident]] = {}  # From the public checks.

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as on_fault:
            on_fault.push(self)
            if self.runnable and not self.runnable[0].requires:
                self.session.warm_up(self.runnable[0].limits.memory_mb)
            for exercise in self.runnable:
                self._read(exercise, Reading.GUARDED)
            on_fault.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.session.reset()

    def with_file(self, exercise: Exercise, file: str, content: bytes) -> "Attempt":
        """One exercise, with one file changed. It shares this worker, so it needs no `with`."""
        submission = self.sources.submission
        other = Attempt([exercise], replace(submission, files=submission.files | {file: content}))
        other.session = self.session
        for runnable in other.runnable:
            other._read(runnable, self.needs[exercise.id].reading)
        return other

    def _read(self, exercise: Exercise, reading: Reading) -> None:
        sources = self.sources.seen_by(exercise)
        needs = self.needs[exercise.id] = Needs(
            sources, self.answers[exercise.id], exercise, reading
        )
        self.programs[exercise.id] = program_for(needs, exercise, self._numbers, self.sources.given)

    def try_public(self, exercises: list[Exercise]) -> dict[str, list[Trial]]:
        """The trials of the public checks. An answer that fails is also read in the other ways."""
        trials = self._try_all(exercises, hidden=False)
        for exercise in exercises:
            id = exercise.id
            if self.needs[id].overruled and not self._is_sound(id, trials[id]):
                trials[id] = self._try_other(exercise, Reading.AS_WRITTEN, trials[id])
            if self._lacks_something(id, trials[id]):
                trials[id] = self._try_other(exercise, Reading.WHOLE, trials[id])
        return trials

    def try_hidden(self, exercises: list[Exercise]) -> dict[str, list[Trial]]:
        """The trials of the hidden checks. From now on, nothing that a worker says is shown."""
        return self._try_all(exercises, hidden=True)

    def _try_all(self, exercises: list[Exercise], hidden: bool) -> dict[str, list[Trial]]:
        # Those that can share a worker go together, and the hidden checks begin with the last.
        def home(exercise: Exercise) -> tuple[object, ...]:
            program = self.programs[exercise.id]
            return not program.is_tidy, program.libraries, program.memory_mb

        checks = [
            (exercise, check)
            for exercise in sorted(exercises, key=home, reverse=hidden)
            # Unseen cases go first, so that a later hang cannot cost what was earned in public.
            for check in sorted(exercise.checks, key=lambda check: not check.confirms)
            if check.hidden == hidden
        ]
        trials: dict[str, list[Trial]] = {exercise.id: [] for exercise in exercises}
        for (exercise, _), trial in zip(checks, self.try_checks(checks), strict=True):
            trials[exercise.id].append(trial)
        if not hidden:
            for exercise in exercises:
                if not trials[exercise.id]:  # It has no public check, but it may fail to load.
                    self.run_one(exercise, False, self.job(exercise, _NO_CALL, []))
                self._note_incidents(exercise.id)
        return trials

    def _note_incidents(self, id: str) -> None:
        """Takes a copy now, as what the hidden checks add must never be shown."""
        known = self.programs[id].incidents
        statements = [each for each in self.needs[id].chosen if self._numbers[each] in known]
        statements.sort(key=self._numbers.__getitem__)
        self._incidents[id] = {each: known[self._numbers[each]] for each in statements}

    def _try_other(self, exercise: Exercise, reading: Reading, trials: list[Trial]) -> list[Trial]:
        """Keeps whichever reading does better on the public cases, and gives its trials."""
        id = exercise.id
        before = self.needs[id], self.programs[id], self._incidents[id], id in self.missing
        merit = self._merit(id, trials)
        self.missing.discard(id)
        self._read(exercise, reading)
        other = self._try_all([exercise], hidden=False)[id]
        if self._merit(id, other) > merit:
            return other
        self.needs[id], self.programs[id], self._incidents[id], was_missing = before
        self.missing = (self.missing | {id}) if was_missing else (self.missing - {id})
        return trials

    def _merit(self, id: str, trials: list[Trial]) -> tuple[int, bool]:
        right = sum(len(trial.outcomes) - len(trial.failed) for trial in trials)
        return right, not self._lacks_something(id, trials)

    def _is_sound(self, id: str, trials: list[Trial]) -> bool:
        return all(trial.passed for trial in trials) and not self._incidents[id]

    def _lacks_something(self, id: str, trials: list[Trial]) -> bool:
        """Whether the answer fails in a way that a statement which was left out could cure."""
        if trials and self._is_sound(id, trials):
            return False
        needs = self.needs[id]
        left_out = [each for each in needs.left_out() if each not in needs.overruled]
        words = set().union(*(each.code.co_names for each in left_out))
        may_cure = (_may_cure(words, error) for error in self.errors(id, trials))
        return bool(left_out) and (needs.looks_around or any(may_cure))

    def errors(self, id: str, trials: list[Trial]) -> list[Raised]:
        """What the answer raised as it loaded, and on the first failing case of each trial."""
        raised = [incident.raised for incident in self._incidents.get(id, {}).values()]
        raised += [trial.outcomes[trial.failed[0]].raised for trial in trials if trial.failed]
        return [error for error in raised if error]

    def incidents(self, id: str | None = None) -> dict[Statement, Incident]:
        """What went wrong at the top level for the public checks of one exercise, or of any."""
        chosen = [self._incidents.get(id, {})] if id else self._incidents.values()
        return {statement: each[statement] for each in chosen for statement in each}

    def try_checks(
        self, checks: list[tuple[Exercise, Check]], stage: Hashable = None
    ) -> Iterator[Trial]:
        """Runs the checks in turn, and judges each as its outcomes come back."""
        tasks = [
            Task(
                self.programs[exercise.id],
                stage or check.hidden,
                self._job_of(exercise, check),
                counts_each_case=exercise.credit == "partial",
            )
            for exercise, check in checks
        ]
        for (exercise, check), reply in zip(checks, self.session.run(tasks), strict=True):
            if reply.missing and not check.hidden and not check.is_question:
                self.missing.add(exercise.id)
            if check is checks[0][1]:
                _decode_ahead(checks)
            trial = judge(check, *_checked(reply, check))
            trial.longest = reply.longest
            if trial.failed:  # Feedback will need it, and for now the worker is busy anyway.
                importlib.import_module("graders.diagnose")
            # An answer that hung or crashed is not given the time to do it again.
            if reply.stop and not trial.is_only_slow:
                for task in tasks:
                    if task.program is self.programs[exercise.id]:
                        task.skipped = task.skipped or reply.stop.reason
            yield trial

    def reach(self, exercise: Exercise) -> "Reach":
        """What an answer uses, going by its source."""
        from graders.submission.reach import Reach  # Most right answers need not wait for it.

        needs = self.needs[exercise.id]
        not_run = {*needs.left_out(), *self.incidents(exercise.id)}
        return Reach(needs.sources, needs.entry, exercise.names, not_run)

    def text_of(self, exercise: Exercise) -> str:
        """The source of the files that an answer may use, with names as Python reads them."""
        files = self.needs[exercise.id].files
        lines = (line for file in files for cell in file.cells for line in cell.lines)
        return unicodedata.normalize("NFKC", "\n".join(lines))

    def probe(
        self, exercise: Exercise, call: Call, rows: list["Row"], fresh: bool
    ) -> list[Outcome]:
        """Makes another call on some public cases, for a diagnosis. `fresh` loads it anew."""
        job = self.job(exercise, call, [row.check.each_packed[row.case] for row in rows])
        return self.run_one(exercise, object() if fresh else "feedback", job).outcomes

    def called(self, exercise: Exercise, call: Call, cases: Sequence[Raw]) -> dict[str, Line]:
        """The outside functions that an answer is seen to call on some public cases.

        It is loaded afresh, as one that remembers its results would not work them out again.
        """
        job = self.job(exercise, call, cases)
        reply = self.run_one(exercise, object(), replace(job, traced=True))
        lines = {name: self.sources.line(*place) for name, place in reply.called.items()}
        return {name[:200]: line for name, line in lines.items() if line}

    def job(self, exercise: Exercise, call: Call, cases: Sequence[Raw]) -> Job:
        """The order to make a call on some cases."""
        names = [name for name in exercise.names if name in names_in(call.code)]
        return Job(names, call, compile_call(call), exercise.limits, values.join(cases), len(cases))

    def _job_of(self, exercise: Exercise, check: Check) -> Job:
        job = self.job(exercise, check.call, [])
        return replace(job, arguments=check.packed_arguments, size=check.size)

    def run_one(self, exercise: Exercise, stage: Hashable, job: Job) -> Reply:
        """Carries out one job. A `stage` other than the last meets the answer loaded afresh."""
        (reply,) = self.session.run([Task(self.programs[exercise.id], stage, job)])
        return reply


def _decode_ahead(checks: list[tuple[Exercise, Check]]) -> None:
    """Decodes the expected values while the worker is busy, so that the last reply waits less."""
    for _, check in checks:
        check.expected  # noqa: B018  It is kept from its first use.


def _may_cure(words: set[str], error: Raised) -> bool:
    """Whether code with these `words` in it could keep an error from being raised."""
    if "NameError" in error.types:
        return bool(words & (_HIDDEN_BINDERS | set(re.findall(r"name '(\w+)'", error.message))))
    lacks_file = "FileNotFoundError" in error.types
    lacks_name = error.name == "ImportError" or error.message.startswith("module ")
    lacks_module = "ModuleNotFoundError" in error.types and bool(words & {"open", "write_text"})
    return lacks_file or lacks_name or lacks_module


def _checked(reply: Reply, check: Check) -> tuple[list[Outcome], Stop | None]:
    """A reply's outcomes and stop. A worker may say anything, such as that there are no cases."""
    if reply.missing:
        return [Outcome()] * check.size, Stop("missing") if not check.is_question else None
    if len(reply.outcomes) > check.size or (len(reply.outcomes) < check.size and not reply.stop):
        return [], Stop("crash")
    if reply.stop and reply.stop.case is not None and not 0 <= reply.stop.case < check.size:
        reply.stop.case = None
    _note_changed_inputs(reply.outcomes, check)
    return reply.outcomes, reply.stop


def _note_changed_inputs(outcomes: list[Outcome], check: Check) -> None:
    """Holds the inputs after each call against the bank, whatever the worker says of them."""
    for outcome, expected in zip(outcomes, check.expected, strict=False):
        is_unchanged = expected.inputs_digest in (None, outcome.inputs_digest)
        if not (is_unchanged or outcome.raised or outcome.changed):
            outcome.changed = [name for name in check.call.inputs if name not in check.call.changes]
