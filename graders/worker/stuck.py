"""Ends at once a `while` loop that is proved to be endless, so that nobody waits out its time.

The proof is that the loop comes back to the same instruction with the same values, in code that
can read nothing else. Its tallies, which it only adds to, are left out: they could end it only by
overflowing. Whatever leaves a doubt, such as an object, a clock or a second thread, is left to the
time limit. So no call is stopped that would have given a result.
"""

import builtins
import contextlib
import dis
import inspect
import io
import math
import pickle
import sys
from collections.abc import Callable, Container, Iterator
from types import CodeType, FrameType, FunctionType
from typing import Any

import numpy as np

from graders import system

_SECONDS_BETWEEN_TICKS = 0.015
_MOST_EVENTS = 2000  # In one look. It then runs at full speed again.
_MOST_COMPARISONS = 8
_MOST_PARTS, _MOST_CHARACTERS = 1000, 10_000  # In a function's values, and in one text.
_PURE = """
    abs all any bool chr dict divmod enumerate float int isinstance len list max min ord pow print
    range reversed round set sorted str sum tuple type zip
""".split()  # noqa: SIM905
# With these, NumPy reads something other than its arguments.
_IMPURE_IN_NUMPY = """
    random empty empty_like ndarray datetime64 load loadtxt genfromtxt fromfile fromregex memmap
    ctypes ctypeslib lib testing seterr
""".split()  # noqa: SIM905
_TALLY_TYPES = (int, float, str, list, tuple, np.int64, np.float64)
# The place of a `for` loop in what it goes through is not among the variables.
_MAY_HIDE_STATE = (dis.opmap["FOR_ITER"], dis.opmap["EXTENDED_ARG"])


class _Doubt(Exception):
    """The code may depend on something that cannot be compared."""


def threads() -> set[int]:
    """The ids of those that are running Python."""
    return set(sys._current_frames())


class Watcher:
    """Looks at the running code of `own_files` now and then. `on_proof` is to raise."""

    def __init__(
        self,
        own_files: Container[str],
        tallies: set[str],
        harmless_threads: set[int],
        on_proof: Callable[[], None],
    ) -> None:
        self._own_files, self._harmless_threads = own_files, harmless_threads
        self.tallies, self.on_proof = tallies, on_proof
        self._ticks = self._events = 0

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        with system.ticking(_SECONDS_BETWEEN_TICKS, self.on_tick):
            yield
        self.stop_looking()

    def on_tick(self, frame: FrameType | None) -> None:
        """Takes a look at ticks 1, 2, 4, 8 and so on, which costs a slow answer next to nothing."""
        self._ticks += 1
        self.stop_looking()
        is_alone = threads() <= self._harmless_threads
        if self._ticks.bit_count() > 1 or sys.gettrace() or not is_alone:
            return
        self._events = 0
        while frame:
            if frame.f_code.co_filename in self._own_files:
                frame.f_trace = _Rounds(self).on_event
            frame = frame.f_back
        sys.settrace(self.count_event)

    def count_event(self, *_: object) -> None:
        self._events += 1
        if self._events > _MOST_EVENTS:
            self.stop_looking()

    def stop_looking(self) -> None:
        if sys.gettrace() == self.count_event:
            sys.settrace(None)


class _Rounds:
    """Compares one running function's values each time that it reaches the top of its loop.

    The top is the earliest instruction seen. Any `for` loop below it begins anew in each round,
    and any around it does not move on.
    """

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._top = math.inf
        self._states: list[bytes] = []

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        self._watcher.count_event()
        if event == "return":  # Or a `yield`, after which other code runs.
            frame.f_trace = None
            return None
        if event == "line" and frame.f_lasti <= self._top:
            if frame.f_lasti < self._top:
                self._top, self._states = frame.f_lasti, []
            if frame.f_code.co_code[frame.f_lasti] not in _MAY_HIDE_STATE:
                self._compare(frame)
        return frame.f_trace

    def _compare(self, frame: FrameType) -> None:
        try:
            state = _state_of(frame, self._watcher.tallies)
        except (_Doubt, RecursionError):
            frame.f_trace = None
            return
        if state in self._states:
            self._watcher.on_proof()
        self._states.append(state)
        if len(self._states) > _MOST_COMPARISONS:
            frame.f_trace = None


def _state_of(frame: FrameType, tallies: set[str]) -> bytes:
    """All that can steer a running function, as bytes that are only ever compared."""
    code, variables = frame.f_code, dict(frame.f_locals)
    output = io.BytesIO()
    pickler = _PlainPickler(output, protocol=5)
    is_function = bool(code.co_flags & inspect.CO_OPTIMIZED)
    own = tallies.difference(code.co_cellvars, code.co_freevars) if is_function else ()
    left_out = [variables.pop(name) for name in own if type(variables.get(name)) in _TALLY_TYPES]
    pickler.growing = {id(value) for value in left_out if isinstance(value, list)}
    pickler.dump((variables, _globals_of(code, frame.f_globals)))
    return output.getvalue()


def _globals_of(code: CodeType, names: dict[str, Any]) -> list[Any]:
    """The values that code can name. It must not import, or use a built-in that is not pure."""
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        raise _Doubt
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    found: list[Any] = [_globals_of(each, names) for each in inner]
    for name in code.co_names:
        is_impure = name in _IMPURE_IN_NUMPY or (name in vars(builtins) and name not in _PURE)
        if is_impure or name.startswith("_"):
            raise _Doubt
        found.append(names.get(name))
    return found


class _PlainPickler(pickle.Pickler):
    """Takes only Python's own data, small arrays and plain functions."""

    parts = 0
    growing: Container[int] = ()  # The ids of lists that must not be reached by another name.

    def persistent_id(self, value: Any) -> str | None:
        """Pickle asks this of every value."""
        self.parts += 1
        if self.parts > _MOST_PARTS or (
            type(value) in (str, bytes) and len(value) > _MOST_CHARACTERS
        ):
            raise _Doubt
        if id(value) in self.growing:
            raise _Doubt
        if type(value) is set:  # Where its next `pop` looks does not show.
            raise _Doubt
        if type(value) is np.ndarray or isinstance(value, np.number | np.bool_):
            if value.size > _MOST_PARTS or value.dtype.hasobject:
                raise _Doubt
            return f"{value.dtype} {value.shape} {value.base is None} {value.tobytes().hex()}"
        return "pure" if value is math or value is np or value is tuple else None

    def reducer_override(self, value: Any) -> Any:
        if type(value) is not FunctionType or value.__closure__ or vars(value):
            raise _Doubt
        reads = _globals_of(value.__code__, value.__globals__)
        return tuple, (), (id(value.__code__), value.__defaults__, value.__kwdefaults__, reads)
