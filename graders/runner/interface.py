"""What `grade` asks of whatever runs a submission's code."""

from collections.abc import Iterator
from typing import Protocol

from graders.worker.wire import Order, Reply


class Worker(Protocol):
    """Runs the answers of one submission, one loaded answer at a time."""

    def answer(self, orders: list[Order]) -> Iterator[Reply]:
        """Yields a reply for each order, with plain values, up to the first that was cut short."""

    def close(self) -> None:
        """Ends it, leaving nothing that a later worker could find."""


class Runner(Protocol):
    """Starts workers. It is given code and inputs, and never an expected value."""

    @property
    def protections(self) -> list[str]:
        """The names of the ways in which its workers are confined."""

    def start(self, libraries: tuple[str, ...], memory_mb: int) -> Worker:
        """A fresh worker, for answers that use these slow libraries.

        If there can be none, this or its first `answer` raises GradeError with the reason.
        """
