"""What happened in a call, as plain data."""

from typing import Any

from msgspec import Struct


class Raised(Struct, array_like=True):
    """An exception, placed at the innermost line of the implementation's own code."""

    types: list[str]  # Its class's name, then those of the bases.
    message: str = ""
    file: str = ""
    line: int = 0
    missing_module: str = ""  # If it is an import that failed.

    @property
    def name(self) -> str:
        return self.types[0] if self.types else "Exception"


class WrongContainer(Struct, array_like=True):
    """A result, or an item of it, that is not of the type that the signature names."""

    got: str
    wanted: str
    is_inner: bool = False


class Outcome(Struct, array_like=True, gc=False):
    """All that the judge learns of one call."""

    value: Any = None
    raised: Raised | None = None
    printed: str = ""
    changed: list[str] | None = None  # Inputs that the call should have left alone.
    wrong_container: WrongContainer | None = None
    inputs_digest: int | None = None  # Of small inputs, as the call left them.

    @property
    def timed_out(self) -> bool:
        return self.raised is not None and self.raised.name == "KeyboardInterrupt"


class Stop(Struct):
    """Why a check was cut short."""

    reason: str  # "time", "memory", "size", "disk", "threads" or "crash"
    case: int | None = None  # None if it was not in a call.
    outcome: Outcome | None = None  # Of that call, if the worker lived to tell.
    is_endless: bool = False  # The worker says that it was proved never to end. For hints alone.


def stopped(reason: str) -> str:
    """What code that was stopped for this reason did."""
    words = {"time": "did not finish", "memory": "ran out of memory", "crash": "ended Python"}
    return words.get(reason, "went past a limit")
