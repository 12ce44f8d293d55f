"""One call of an answer, line by line, as plain data."""

from typing import Literal

from msgspec import Struct

MAX_VARIABLES = 12  # In one step.
MAX_VALUE = 120  # Characters.


class Variable(Struct, omit_defaults=True):
    """A name and its value, as short text."""

    name: str
    value: str
    shape: str = ""  # Of an array or a table, such as "(3, 1)".


class Step(Struct, kw_only=True, omit_defaults=True):
    """A call that began or a line that ran, and the variables that it set or changed."""

    number: int  # From 1. Where the numbers of two steps leave a gap, steps were left out.
    event: Literal["call", "line", "return", "yield", "raise"]
    file: str  # From a worker, the label of a file or cell.
    line: int
    cell: int | None = None
    code: str = ""
    depth: int = 0  # How many calls of the student's own functions it lies within.
    changes: list[Variable] = []
    result: Variable | None = None  # What it returned, yielded or raised. It has no name.
    is_cut_off: bool = False  # The call went on after it, and the rest was not recorded.


class Window(Struct):
    """The steps that a worker is to record."""

    first: int
    last: int
    give_up_after: int  # The call is ended at this step.


class Recording(Struct):
    """What a worker saw of one call."""

    steps: list[Step] = []
    total: int = 0  # How many steps it saw, recorded or not.
    gave_up: bool = False


class ListedLine(Struct, omit_defaults=True):
    """A line of a listing, with its indentation."""

    number: int
    text: str
    is_marked: bool = False


class Listing(Struct, kw_only=True):
    """One of the student's functions or classes. A long one has gaps between its lines."""

    file: str
    cell: int | None = None
    lines: list[ListedLine]
