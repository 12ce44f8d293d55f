"""Makes a check's call on an implementation and records what happened, as plain data.

The worker uses it on submissions, and the builder on the reference and its known mistakes.
"""

import builtins
import functools
import importlib
import marshal
import re
import zlib
from collections.abc import Callable, Container, Iterable, Mapping
from types import FunctionType
from typing import Any

import numpy as np
from msgspec import Raw

from graders.model import format_1, values
from graders.model.call import Call, Returns
from graders.model.outcome import Outcome, Raised, WrongContainer
from graders.model.terms import Limits
from graders.model.values.codec import pack
from graders.worker import streams
from graders.worker.containers import wrong_container
from graders.worker.streams import Capture

_MOST_DIGESTED_BYTES = 256  # Banks hold digests, so neither this nor the snapshots may change.


class Caller:
    """Makes one call, on one case after another."""

    def __init__(
        self,
        call: Call,
        code: bytes,
        graded: Mapping[str, Any],
        namespace: Mapping[str, Any],
        limits: Limits,
        files: Container[str],
    ) -> None:
        """`code` is the call compiled, and `graded` holds the implementation's names that it uses.

        Inputs that are objects take their classes from `namespace`. `files` are its own code.
        """
        self.call, self.files = call, files
        self.wrong_container: WrongContainer | None = None
        self.function = bind(call, code, {})
        self._names = self.function.__globals__
        self.use(graded)
        self.decode = values.Decoder(live=True, trusted=True, names=namespace).of().decode
        self.result_limit = limits.result_kb * 1024
        self.adapt = format_1.as_recorded if call.is_format_1 else None
        # Printed text that is the result is compared whole. Other text is only ever shown.
        self.keeps_all_text = call.prints and not call.is_format_1
        self.output = Capture(self.result_limit if self.keeps_all_text else limits.output_kb * 1024)
        self.errors = Capture(0) if call.prints else self.output
        self.guarded = [at for at, name in enumerate(call.inputs) if name not in call.changes]

    def use(self, graded: Mapping[str, Any]) -> None:
        """Has the call reach these definitions from now on."""
        self._names.update(graded)
        if (returns := self.call.returns) and returns.function in graded:
            self._names[returns.function] = self._checking(graded[returns.function], returns)

    def __call__(self, packed: bytes | Raw) -> Outcome:
        """The outcome on these encoded arguments, with its value in wire form."""
        outcome, self.wrong_container = Outcome(), None
        before_call = streams.direct_to(self.output, self.errors)
        try:
            arguments = self.decode(packed)
            before = _snapshots(arguments)
            result = self.function(*arguments)
            if not self.call.prints:
                outcome.value = values.to_wire(result, self.result_limit, adapt=self.adapt)
            is_changeable = any(before)
            after = _snapshots(arguments) if is_changeable else before
            if after != before:
                changed = [self.call.inputs[at] for at in self.guarded if after[at] != before[at]]
                outcome.changed = changed or None
            if is_changeable and len(packed) <= _MOST_DIGESTED_BYTES:
                outcome.inputs_digest = zlib.crc32(pack([after[at] for at in self.guarded]))
            outcome.wrong_container = self.wrong_container
        except BaseException as error:
            outcome.raised = describe(error, self.files)
        finally:
            streams.restore(before_call)
        if self.call.prints:
            outcome.value = self._printed_result()
        elif self.output.length:
            outcome.printed = self.output.take()
        return outcome

    def _printed_result(self) -> Any:
        is_cut = self.keeps_all_text and self.output.length > self.output.limit
        text = tidy(self.output.take())
        too_long = values.Opaque("text that is too long", sort="too_large")
        return values.to_wire(too_long) if is_cut else text

    def _checking(self, function: Callable[..., Any], returns: Returns) -> Callable[..., Any]:
        """`function`, with its container checked even where the call works on it further."""

        @functools.wraps(function)
        def checked(*arguments: Any, **keywords: Any) -> Any:
            result = function(*arguments, **keywords)
            found = wrong_container(result, returns.containers)
            self.wrong_container = self.wrong_container or found
            return result

        return checked


def bind(call: Call, code: bytes, names: Mapping[str, Any]) -> Callable[..., Any]:
    """A compiled call as a function of its inputs."""
    # C code that imports, as NumPy's methods do, looks for `__builtins__` in its caller's globals.
    at_hand = {"__builtins__": vars(builtins), "np": np}
    if uses_pandas(call):
        at_hand["pd"] = importlib.import_module("pandas")
    return FunctionType(marshal.loads(code), {**at_hand, **names})


def uses_pandas(call: Call) -> bool:
    may_use = "pd." in call.code and "pd" not in call.inputs
    return may_use and re.search(r"(?<![\w.])pd\.", call.code) is not None


def _snapshots(arguments: Iterable[Any]) -> list[object]:
    """Values that differ from earlier ones if an argument has been changed in place."""
    snapshots: list[object] = []
    for argument in arguments:
        cls = type(argument)
        if cls is float or cls is int or cls is str:
            snapshots.append(None)
        elif cls is np.ndarray and not argument.dtype.hasobject:
            snapshots.append((argument.shape, argument.tobytes()))
        elif cls is tuple:
            snapshots.append(_snapshots(argument))
        else:
            snapshots.append(values.encode(argument, runs_iterators=False))
    return snapshots


def tidy(printed: str) -> str:
    """Printed text without the spaces that nobody can see."""
    return "\n".join(line.rstrip() for line in printed.rstrip().splitlines())


def describe(error: BaseException, files: Container[str]) -> Raised:
    """An exception as data, placed at the last line that it passed in `files`."""
    raised = Raised([kind.__name__[:80] for kind in type(error).__mro__[:20]])
    try:
        raised.message = str(error)[:500].encode(errors="replace").decode()
    except Exception:
        raised.message = "(its message cannot be shown)"
    if isinstance(error, ModuleNotFoundError):
        raised.missing_module = str(error.name)[:80].encode(errors="replace").decode()
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename in files:
            raised.file, raised.line = step.tb_frame.f_code.co_filename, step.tb_lineno or 0
        step = step.tb_next
    return raised
