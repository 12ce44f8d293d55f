"""Finds the faulty line of a wrong answer by mending it, and words what was found."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from graders.diagnose.evidence import Evidence, Finding
from graders.edits import edits_of
from graders.edits.code import Code, Node
from graders.edits.edit import Edits
from graders.edits.variables import ARRAYS, Context
from graders.grading.attempt import Attempt
from graders.grading.screening import broken_rule
from graders.model.bank import Exercise
from graders.model.call import Call
from graders.model.result import Repair
from graders.repair import cases
from graders.repair.bench import Bench, Case, GiveUp, Run, failing
from graders.repair.excerpt import Excerpt
from graders.repair.search import Search
from graders.repair.signs import sort_of
from graders.repair.wording import located
from graders.runner.session import Task
from graders.submission.answers import does_nothing
from graders.submission.decoding import declaring_utf8
from graders.worker.wire import Job, Reply

# The work of a step, by what the code is likely to call in it.
_PLAIN_STEP, _ARRAY_STEP, _LIBRARY_STEP = 0.5, 4, 400
_PER_PROOF, _PER_PROVED_CASE = 3000, 20
_LATE_PROOFS = 10  # How far the last batch may overdraw the budget.
_MOST_NODES = 500  # Statements and expressions to edit, which is about sixty lines.
_SECONDS = 0.3  # For one order. It stops only what counting steps cannot, such as a sleep.
# Running such an answer again would cost a worker, or its time limit, and no small edit is likely.
_NOT_SEARCHED = ("too-slow", "stopped-crash", "stopped-disk", "stopped-threads")


def locate(attempt: Attempt, evidence: Evidence, finding: Finding | None) -> Finding | None:
    """`finding`, or a better one with the place of the fault, if a few edits mend the answer."""
    exercise, file = evidence.exercise, evidence.source.file
    if exercise.target != "function" or (finding and finding.id in _NOT_SEARCHED):
        return finding
    if file not in attempt.sources.submission.files:  # A notebook's cell wrote it.
        return finding
    mender = _Mender(attempt, evidence)
    if not (edits := mender.repair()):
        return finding
    found = located(edits, mender.excerpt, finding, evidence)
    return replace(found, repair=Repair(file, mender.mended_file(edits)))


class _Mender:
    """Gives the search its code, its cases and its worker."""

    def __init__(self, attempt: Attempt, evidence: Evidence) -> None:
        self._attempt, self._evidence, self._exercise = attempt, evidence, evidence.exercise
        reached = attempt.reach(self._exercise).statements
        own = [each for each in evidence.source.statements if each in reached]
        # No edit writes a whole function.
        self.excerpt = Excerpt([] if any(does_nothing(each.node) for each in own) else own)
        self._bench = Bench(self._job_for, self._carry_out, self._price_of_step())

    def repair(self) -> Edits | None:
        if not self.excerpt.text:
            return None
        text, shown = self.excerpt.text, self._evidence.first
        try:
            first = cases.case_of(shown.check, shown.case)
            runs = cases.survey(text, self._evidence.trials, first, self._bench)
        except GiveUp:
            return None
        if not failing(runs):  # It fails only after other calls, or only in its own file.
            return None
        code = Code(text, self._context(runs))
        edits = edits_of(code, _worth_editing(code, runs))
        return Search(text, edits, runs, self._bench, self._prove).repair()

    def mended_file(self, edits: Edits) -> str:
        content = self._attempt.sources.submission.files[self._evidence.source.file]
        return self.excerpt.mended_file(content, edits)

    def _context(self, runs: list[Run]) -> Context:
        main = self._evidence.first.check.call
        own = [run.case for run in runs if run.case.check.call == main]
        expected = [case.check.expected[case.number] for case in own if not case.check.holds]
        results = {sort_of(each.value) for each in expected if not each.raises}
        inputs = [value for case in own[-3:] for value in case.check.inputs(case.number).values()]
        raised = {each.raises for trial in self._evidence.trials for each in trial.check.expected}
        return Context(
            sorts=self._bench.sorts,
            results=frozenset(
                results or {sort_of(run.outcome.value) for run in runs if run.passed}
            ),
            exceptions=sorted(filter(None, raised)),
            signature=self._exercise.signature or "",
            outside=frozenset(self._evidence.source.bindings),
            nests=any(map(_nests, inputs)),
            changing_lines=frozenset(
                line for run in runs if run.outcome.changed for line in run.lines
            ),
            prints=main.prints,
        )

    def _price_of_step(self) -> float:
        if self._attempt.programs[self._exercise.id].libraries:
            return _LIBRARY_STEP
        inputs = self._evidence.first.inputs.values()
        return _ARRAY_STEP if any(sort_of(value) in ARRAYS for value in inputs) else _PLAIN_STEP

    def _job_for(self, call: Call, chosen: list[Case]) -> Job:
        packed = [case.check.each_packed[case.number] for case in chosen]
        job = self._attempt.job(self._exercise, call, packed)
        return replace(job, limits=replace(job.limits, seconds=_SECONDS))

    def _carry_out(self, jobs: list[Job]) -> Iterator[Reply]:
        program = self._attempt.programs[self._exercise.id]
        tasks = [Task(program, "repair", job) for job in jobs]
        for reply in self._attempt.session.run(tasks):
            if reply.stop:
                raise GiveUp
            yield reply

    def _prove(self, edits: Edits) -> Case | bool:
        """Grades the mended file on all public cases. False if it breaks a rule or cannot run."""
        exercise = self._exercise
        sizes = (trial.check.size for trial in self._evidence.trials)
        if self._bench.work_left < -_PER_PROOF * _LATE_PROOFS:
            raise GiveUp
        per_case = _PER_PROVED_CASE + self._price_of_step()
        self._bench.work_left -= _PER_PROOF + per_case * sum(sizes)
        content = declaring_utf8(self.mended_file(edits)).encode()
        mended = self._attempt.with_file(exercise, self._evidence.source.file, content)
        if not mended.runnable:
            return False
        public = [(self._hurried(), check) for check in exercise.checks if not check.hidden]
        for trial in mended.try_checks(public):
            if trial.stop:
                raise GiveUp
            if trial.failed:
                self._attempt.session.reset()  # The worker is still busy with the later checks.
                return cases.case_of(trial.check, trial.failed[0])
        return not broken_rule(mended, exercise)

    def _hurried(self) -> Exercise:
        """The exercise with the time that the answer needed, so that a hang costs little."""
        limits = self._exercise.limits
        longest = max(trial.longest for trial in self._evidence.trials)
        seconds = min(limits.seconds, max(_SECONDS, 4 * longest))
        return replace(self._exercise, limits=replace(limits, seconds=seconds))


def _worth_editing(code: Code, runs: list[Run]) -> list[Node]:
    """All of a short answer. Of a long one, the lines that most failing cases run."""
    suspicion = Counter(line for run in failing(runs) for line in run.lines)
    ranked = sorted(code.nodes, key=lambda node: -suspicion[node.lineno])
    return ranked[:_MOST_NODES]


def _nests(value: object) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(item, list | tuple) for item in value)
