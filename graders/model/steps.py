"""One call of an answer, line by line, as plain data."""

from msgspec import Struct


class Step(Struct):
    """One line that ran."""

    line: int
