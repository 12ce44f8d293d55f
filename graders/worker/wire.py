"""The messages between the parent and a worker: length-prefixed MessagePack."""

from typing import IO, Any

import msgspec
from msgspec import Raw, Struct

from graders.model.call import Call
from graders.model.outcome import Outcome, Raised, Stop
from graders.model.steps import Recording, Window
from graders.model.terms import Limits
from graders.system.lockdown import Lockdown

REPORT_EVERY_SECONDS = 0.02  # A worker sends the outcomes that it has after this long.
RESULTS_PER_REPLY = 16  # A reply may be this many times the limit for one result.

# These are listed among the names in `Reply.called`, and no function can be called so.
BEGAN = "<began>"  # Some of the answer's own code ran.
LOOP = "<loop>"  # It went round a loop.
GAVE_UP = "<gave up>"  # It ran for too long to be watched to the end.
OUT_OF_STEPS = "OutOfSteps"  # The exception of a replayed call that was cut short.


class Load(Struct, tag=True):
    """An order to forget the answer that was loaded before, and to load this one afresh."""

    entry: str  # The file that holds the answer.
    package: str  # The dotted name of its package, if it lies in one.
    folder: str  # To work in.
    files: dict[str, bytes]  # To write into the scratch folder.
    programs: dict[str, dict[int, bytes]]  # The compiled statements to run in each file, by number.
    without_hints: dict[int, bytes]  # Some of them again, with type hints left unevaluated.
    labels: set[str]  # The file names that they were compiled under.
    shadowing: set[str]  # The answer's own modules that are named like a library.
    imports: list[str]  # Modules to import now, so that no call's time goes on that.
    seconds: float  # For all of this.
    tallies: set[str] | None = None  # Variables that cannot end a loop. None: do not watch loops.


class Setup(Struct):
    """The first message to a worker, which has it confine itself."""

    parent: int
    folder: str
    lockdown: Lockdown
    memory_mb: int


class Ready(Struct):
    """The answer to a Setup."""

    pid: int
    problem: str = ""


class Job(Struct, tag=True):
    """An order to make one call on some cases, on the answer that is loaded."""

    names: list[str]
    call: Call
    code: bytes  # The call, compiled.
    limits: Limits
    arguments: Raw
    size: int  # How many cases there are.
    traced: bool = False  # Whether to list the functions that the submission calls.
    stepped: Window | None = None  # The steps at which to record the variables, if any.


class Replay(Job, kw_only=True):
    """An order to make the call on each case with each of some edited versions of the answer.

    `size` counts the calls. A step is a line of the student's own code that runs.
    """

    sources: list[str]  # Each defines the answer anew.
    steps_per_call: int
    steps_in_all: int
    notes_sorts: bool = False  # Whether to list what the variables hold.


class Incident(Struct):
    """A top-level statement that failed or was stopped."""

    statement: int
    raised: Raised | None = None
    stopped: str = ""


Order = Load | Job | Replay


class Reply(Struct):
    """The answer to an order. That to a slow job comes in parts."""

    outcomes: list[Outcome] = []
    stop: Stop | None = None
    incidents: list[Incident] = []
    called: dict[str, tuple[str, int]] = {}  # By full name, with a file and line.
    steps: Recording | None = None
    lines_run: list[list[int]] = []  # For each call of a replay.
    step_count: int = 0  # Of all of them together.
    sorts: dict[str, set[str]] = {}  # The types that each variable held in a replay.
    missing: list[str] = []  # Names that the file turned out not to define.
    is_partial: bool = False
    longest: float = 0.0  # The seconds that the slowest call took, by the worker's own word.
    imported: str = ""  # The last module that a job began to import, if it was then stopped.


class Oversized(Exception):
    pass


def send(pipe: IO[bytes], message: Any) -> None:
    body = msgspec.msgpack.encode(message)
    pipe.write(len(body).to_bytes(4))
    pipe.write(body)
    pipe.flush()


def receive(pipe: IO[bytes], decoder: msgspec.msgpack.Decoder[Any], limit: int = 1 << 32) -> Any:
    """Raises EOFError, Oversized, or one of `values.DECODE_ERRORS`."""
    return decoder.decode(read_message(pipe, limit))


def read_message(pipe: IO[bytes], limit: int) -> bytes:
    size = int.from_bytes(pipe.read(4))
    if size > limit:
        raise Oversized
    body = pipe.read(size)
    if not size or len(body) < size:
        raise EOFError
    return body


def reply_limit(limits: Limits) -> int:
    return 1024 * RESULTS_PER_REPLY * (limits.result_kb + 16 * limits.output_kb)
