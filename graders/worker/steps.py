"""Records an answer's variables after each line of one call.

Python tells a trace function when a line is about to run. So a line's step is written at the next
event in the same call, when its effects can be seen. The steps of a helper therefore come before
that of the line which called it.
"""

import contextlib
import sys
from collections.abc import Container, Iterator
from types import FrameType
from typing import Any, Literal

from graders.model.steps import MAX_VARIABLES, Recording, Step, Variable, Window
from graders.worker.glimpses import class_name, glimpse, variables_in

_IS_GENERATOR = 0x20  # `inspect.CO_GENERATOR`


class _SeenEnough(BaseException):
    """Ends a call that is too long to follow. `except Exception` does not catch it."""


@contextlib.contextmanager
def recording(own_files: Container[str], window: Window) -> Iterator[Recording]:
    """Gives a recording that fills with what the code of `own_files` does within the block."""
    found = Recording()

    def on_call(frame: FrameType, *_: object) -> Any:
        # A comprehension or a lambda is part of the line that it stands on.
        if frame.f_code.co_filename not in own_files or frame.f_code.co_name.startswith("<"):
            return None
        if isinstance(frame.f_trace, _Follower):  # A generator goes on from where it was.
            return frame.f_trace
        follower = _Follower(found, window, _depth(frame))
        follower.add_step(frame, "call")
        return follower

    sys.settrace(on_call)
    try:
        yield found
    finally:
        # Python also stops tracing if the trace function fails, as it does in endless recursion.
        found.gave_up = sys.gettrace() is not on_call
        sys.settrace(None)


def _depth(frame: FrameType) -> int:
    caller = frame.f_back
    while caller and not isinstance(caller.f_trace, _Follower):
        caller = caller.f_back
    return caller.f_trace.depth + 1 if caller else 0  # type: ignore[union-attr]


class _Follower:
    """The trace function of one call of one of the student's functions."""

    def __init__(self, found: Recording, window: Window, depth: int) -> None:
        self.depth = depth
        self._found, self._window = found, window
        self._running: int | None = None  # The line whose step is still to be written.
        self._raised: type | None = None  # By that line.
        self._known: dict[str, Variable] = {}

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "_Follower":
        if event == "exception":
            if argument[0] is not StopIteration:  # That is how a `for` loop learns of its end.
                self._raised = argument[0]
            return self
        if self._running is not None:
            if self._raised:
                self.add_step(frame, "raise")
            elif event == "line":
                self.add_step(frame, "line")
            else:
                self.add_step(frame, "yield" if _yields(frame) else "return", argument)
        self._running = frame.f_lineno if event == "line" else None
        self._raised = None
        return self

    def add_step(
        self,
        frame: FrameType,
        event: Literal["call", "line", "return", "yield", "raise"],
        result: object = None,
    ) -> None:
        """Counts a step, and records it if it lies in the window."""
        found, code = self._found, frame.f_code
        if found.total >= self._window.give_up_after:
            raise _SeenEnough
        found.total += 1
        if not self._window.first <= found.total <= self._window.last:
            return
        line = self._running or code.co_firstlineno
        step = Step(
            number=found.total, event=event, file=code.co_filename, line=line, depth=self.depth
        )
        now = {each.name: each for each in variables_in(frame.f_locals)}
        changed = [each for name, each in now.items() if self._known.get(name) != each]
        step.changes, self._known = changed[:MAX_VARIABLES], now
        if self._raised:
            step.result = Variable("", class_name(self._raised))
        elif event in ("return", "yield"):
            step.result = glimpse("", result)
        found.steps.append(step)


def _yields(frame: FrameType) -> bool:
    """Python reports a `yield` as a return. The instruction in hand tells the two apart."""
    if not frame.f_code.co_flags & _IS_GENERATOR:
        return False
    from opcode import opname

    return not opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
