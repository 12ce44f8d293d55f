"""Runs one submission's jobs, in as many workers as it takes, one after another."""

from collections import deque
from collections.abc import Hashable, Iterator
from itertools import groupby

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from graders.model import values
from graders.model.outcome import Stop
from graders.runner.interface import Runner, Worker
from graders.worker.wire import Incident, Job, Load, Order, Reply

MAX_RETRIES = 5  # For one program, past statements that hang or imports that are slow.
SHARE_AFTER_A_HANG = 1 / 10  # Of the time for loading.


class Program(Struct, eq=False):
    """One answer, ready to load, and what running it has taught so far."""

    load: Load
    libraries: tuple[str, ...]  # Slow ones that it imports.
    memory_mb: int
    is_tidy: bool  # Whether it leaves its process as it found it, and so may share one.
    incidents: dict[int, Incident] = {}  # By statement. Those that were stopped are left out.
    imports: list[str] = []  # Modules that took too long to import within a call.
    retries: int = 0


class Task(Struct, eq=False):
    """A job for a program. Tasks in a row with equal `stage` meet the same loaded answer."""

    program: Program
    stage: Hashable
    job: Job
    skipped: str = ""  # Set it to the reason for an earlier stop, and the job is not run.
    counts_each_case: bool = False  # Then the cases before a crash matter, as before a hang.

    @property
    def instance(self) -> Hashable:
        return self.program, self.stage

    @property
    def home(self) -> Hashable:
        """Equal for tasks that may run in one worker."""
        program = self.program
        return (program.libraries, program.memory_mb) if program.is_tidy else self.instance


class Session:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._worker: Worker | None = None
        self._home: Hashable = None
        self._loaded: Hashable = None
        self._loads = 0  # In this worker.

    def reset(self) -> None:
        """Ends the worker. The next job gets a fresh one."""
        worker, self._worker = self._worker, None
        self._home, self._loaded, self._loads = None, None, 0
        if worker:
            worker.close()

    def warm_up(self, memory_mb: int) -> None:
        """Starts the kind of worker that most answers need, to be ready by the first job."""
        self._start((), memory_mb, home=((), memory_mb))

    def _start(self, libraries: tuple[str, ...], memory_mb: int, home: Hashable) -> None:
        self.reset()
        self._worker, self._home = self._runner.start(libraries, memory_mb), home

    def run(self, tasks: list[Task]) -> Iterator[Reply]:
        """Yields a reply for each task. Later tasks may be skipped after any reply with a stop."""
        pending = deque(tasks)
        while pending:
            if pending[0].skipped:
                yield Reply(stop=Stop(pending.popleft().skipped))
                continue
            _, batch = next(groupby(pending, lambda task: (task.home, task.skipped)))
            for reply in self._run_in_one_worker(list(batch)):
                pending.popleft()
                yield reply

    def load_order(self, program: Program) -> Load:
        """The order to load a program, without the statements that hung or crashed."""
        load = replace(program.load, imports=[*program.load.imports, *program.imports])
        if stopped := {number for number, each in program.incidents.items() if each.stopped}:
            load.seconds *= SHARE_AFTER_A_HANG
            load.programs = {
                file: {number: code for number, code in statements.items() if number not in stopped}
                for file, statements in load.programs.items()
            }
        return load

    def _run_in_one_worker(self, tasks: list[Task]) -> Iterator[Reply]:
        """Yields replies up to the first stop, and none for a task that is to be tried again."""
        if not self._worker or self._home != tasks[0].home:
            self._start(tasks[0].program.libraries, tasks[0].program.memory_mb, tasks[0].home)
        assert self._worker
        steps: list[tuple[Task, Order]] = []
        for task in tasks:
            if task.instance != self._loaded:
                steps.append((task, self.load_order(task.program)))
                self._loaded = task.instance
            steps.append((task, task.job))
        replies = self._worker.answer([order for _, order in steps])
        for (task, order), reply in zip(steps, replies, strict=False):
            self._loads += isinstance(order, Load)
            if reply.stop:
                was_shared = self._loads > 1
                self.reset()
                if not _deserves_another_try(task.program, order, reply, was_shared):
                    yield self._with_lost_outcomes(task, reply)
                return
            task.program.incidents |= {each.statement: each for each in reply.incidents}
            if isinstance(order, Job):
                yield reply

    def _with_lost_outcomes(self, task: Task, reply: Reply) -> Reply:
        """Runs again the cases that a worker had finished, but not sent, when it was killed."""
        assert reply.stop
        sent, reached = len(reply.outcomes), reply.stop.case or 0
        are_wanted = reply.stop.reason == "time" or task.counts_each_case
        if are_wanted and sent < reached < task.job.size:
            cases = msgspec.msgpack.decode(task.job.arguments, type=list[Raw])[sent:reached]
            job = replace(task.job, arguments=values.join(cases), size=len(cases))
            once_more = replace(task, job=job, counts_each_case=False)
            again = next(self._run_in_one_worker([once_more]), None) or Reply()
            reply.outcomes += again.outcomes
            reply.longest = again.longest
            self.reset()
        return reply


def _deserves_another_try(program: Program, order: Order, reply: Reply, was_shared: bool) -> bool:
    """Whether something other than the job itself stopped the worker. If so, notes what."""
    assert reply.stop
    if was_shared and reply.stop.reason == "memory":
        return True  # An earlier answer may have left the process larger.
    if program.retries >= MAX_RETRIES:
        return False
    hung = [each for each in reply.incidents if each.stopped]
    is_slow_import = isinstance(order, Job) and reply.stop.reason == "time" and reply.imported
    if is_slow_import and reply.imported not in program.imports:
        program.imports.append(reply.imported)
    elif hung and hung[0].statement not in program.incidents:
        program.incidents[hung[0].statement] = hung[0]
    else:
        return False
    program.retries += 1
    return True
