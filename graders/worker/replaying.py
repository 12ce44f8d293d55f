"""Runs edited versions of an answer, within limits that are counted and so are the same each time.

An edit can easily make a loop endless or a value huge, and there are thousands of edits to try. So
every line of the student's code counts as a step, and a call is cut short after a few hundred.
"""

import __future__

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

import msgspec

from graders.model.outcome import Outcome, Stop
from graders.worker import streams, wire
from graders.worker.calls import Caller, describe
from graders.worker.loader import Loader
from graders.worker.wire import Replay, Reply

_FILE = "<edited>"
_RESULT_KB = 64  # On top of what a case's arguments take.
_STEPS_BETWEEN_WEIGHINGS = 8
_MOST_BYTES = 100_000  # In one variable, on top of a multiple of the arguments' size.
_MOST_BITS = 10_000  # In a whole number. Squaring one takes far longer than copying a list.
_STEPS_WITH_SORTS = 60

OutOfSteps = type(wire.OUT_OF_STEPS, (BaseException,), {})


def replay(order: Replay, loader: Loader) -> Reply:
    """The outcome of each version on each case, and the lines that each call ran."""
    cases = msgspec.msgpack.decode(order.arguments, type=list[msgspec.Raw])
    names: dict[str, Any] = {}
    caller = Caller(order.call, order.code, {}, names, order.limits, [_FILE])
    caller.result_limit = min(caller.result_limit, (_RESULT_KB << 10) + 8 * len(order.arguments))
    meter, reply = _Meter(order, loader.labels), Reply()
    caller.function = meter.counting(caller.function)
    for source in order.sources:
        names.clear()
        names.update(loader.names)
        failure = _define(source, names, meter)
        caller.use({name: names[name] for name in order.names})
        for arguments in cases:
            with meter.running(len(arguments)):
                outcome = failure or caller(arguments)
            outcome.printed = ""
            reply.outcomes.append(outcome)
            reply.lines_run.append(list(meter.lines))
            reply.step_count += meter.steps
            if loader.is_interrupted:
                return Reply(stop=Stop("time"))
    reply.sorts = meter.sorts
    return reply


def _define(source: str, names: dict[str, Any], meter: "_Meter") -> Outcome | None:
    """Runs a version's definitions. If that fails, gives the outcome of all of its calls."""
    before = streams.direct_to(streams.NOWHERE, streams.NOWHERE)
    try:
        code = _compiled(source)
        with meter.running(0):
            meter.counting(exec)(code, names)
    except BaseException as error:
        return Outcome(raised=describe(error, [_FILE]))
    finally:
        streams.restore(before)
    return None


@functools.lru_cache(maxsize=256)
def _compiled(source: str) -> CodeType:
    """Type hints are not evaluated, as one may name what the student's file never imports."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, _FILE, "exec", flags, dont_inherit=True)
    return code


class _Meter:
    """Counts the steps of one call after another, and cuts short any that takes too many."""

    def __init__(self, order: Replay, own_files: set[str]) -> None:
        self.steps = 0
        self.lines: set[int] = set()
        self.sorts: dict[str, set[str]] = {}
        self._order, self._own_files = order, own_files | {_FILE}
        self._steps_left = order.steps_in_all
        self._most_steps = self._most_bytes = 0

    @contextlib.contextmanager
    def running(self, argument_bytes: int) -> Iterator[None]:
        """Starts the count afresh for one call."""
        self.steps, self.lines = 0, set()
        self._most_steps = min(self._order.steps_per_call, self._steps_left)
        self._most_bytes = _MOST_BYTES + 50 * argument_bytes
        try:
            yield
        finally:
            sys.settrace(None)
            self._steps_left -= self.steps

    def counting(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """`function` with its steps counted. The grader's own code around it runs at full speed."""

        def counted(*arguments: Any) -> Any:
            sys.settrace(self._on_call)
            result = function(*arguments)
            if not isinstance(result, Iterator):  # Or its work is still to come.
                sys.settrace(None)
            return result

        return counted

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self._on_step if frame.f_code.co_filename in self._own_files else None

    def _on_step(self, frame: FrameType, event: str, argument: object) -> Any:
        self.steps += 1
        if frame.f_code.co_filename == _FILE:
            self.lines.add(frame.f_lineno or 0)
        if self.steps > self._most_steps:
            raise OutOfSteps
        if not self.steps % _STEPS_BETWEEN_WEIGHINGS and self.steps > 2 * _STEPS_BETWEEN_WEIGHINGS:
            self._require_small_values(frame)
        if self._order.notes_sorts and (self.steps < _STEPS_WITH_SORTS or event == "return"):
            for name, value in frame.f_locals.items():
                self.sorts.setdefault(name, set()).add(_sort_of(value))
        return self._on_step

    def _require_small_values(self, frame: FrameType) -> None:
        """A value that doubles in each round would fill the memory within the allowed steps."""
        if frame.f_code.co_name == "<module>":
            return
        for value in frame.f_locals.values():
            if type(value) is int:
                if value.bit_length() > _MOST_BITS:
                    raise OutOfSteps
            elif sys.getsizeof(value, 0) > self._most_bytes:
                raise OutOfSteps


def _sort_of(value: object) -> str:
    """As `edits/variables.py` names them."""
    name = type(value).__name__
    if name == "ndarray":
        return "matrix" if getattr(value, "ndim", 0) > 1 else "array"
    return name.rstrip("0123456789_")[:40]  # NumPy's `float64` counts as `float`.
