"""The usual runner, whose workers are confined processes that are watched from outside."""

import contextlib
from collections.abc import Iterator
from contextlib import AbstractContextManager

from msgspec.structs import replace

from graders.model import values
from graders.model.outcome import Outcome, Stop
from graders.runner import machine, scratch, start_errors
from graders.runner.watchdog import Watchdog
from graders.system.launch import WorkerProcess
from graders.worker import wire
from graders.worker.progress import Progress
from graders.worker.wire import Incident, Job, Order, Ready, Reply

_MAX_READY_BYTES = 1 << 16
_MAX_LOAD_REPLY_BYTES = 16 << 20
_READY = values.decoder(Ready)
_REPLY = values.decoder(Reply)


class ProcessRunner:
    """Starts each worker as a process of its own."""

    @property
    def protections(self) -> list[str]:
        return scratch.current().sandbox.protections

    def start(self, libraries: tuple[str, ...], memory_mb: int) -> "_Worker":
        return _Worker(libraries, memory_mb)


class _Worker:
    """One confined worker, and the watchdog over it. It starts while the parent goes on."""

    def __init__(self, libraries: tuple[str, ...], memory_mb: int) -> None:
        self.scratch, self.memory_mb = scratch.current(), memory_mb
        self.process = WorkerProcess(self.scratch.sandbox.descriptors, libraries)
        self._watchdog: Watchdog | None = None  # From when the worker is ready.
        setup = self.scratch.setup(memory_mb)
        setup.lockdown = replace(setup.lockdown, silences_stderr=True)
        with contextlib.suppress(OSError):  # A worker that has ended may still have said why.
            wire.send(self.process.requests, setup)

    def _wait_until_ready(self) -> int:
        """Waits for the worker to confine itself, and gives its process id."""
        try:
            ready: Ready = wire.receive(self.process.replies, _READY, _MAX_READY_BYTES)
        except (OSError, EOFError, wire.Oversized, *values.DECODE_ERRORS):
            raise start_errors.ended_early(*self.process.failure()) from None
        if ready.problem:
            raise start_errors.setup_refused(ready.problem)
        self.process.mark_started()
        return ready.pid

    def answer(self, orders: list[Order]) -> Iterator[Reply]:
        """Yields a reply for each order, up to the first that was cut short."""
        is_fresh = self._watchdog is None
        if self._watchdog is None:  # Nothing needs watching until it has read its first orders.
            with contextlib.suppress(OSError):
                wire.send(self.process.requests, orders)
            self._watchdog = Watchdog(self._wait_until_ready(), self.scratch, self.memory_mb)
        watchdog = self._watchdog
        for index, order in enumerate(orders):
            reply = Reply()
            try:
                with _watching(watchdog, order):
                    if index == 0 and not is_fresh:
                        wire.send(self.process.requests, orders)
                    reply = self._receive(order, reply.outcomes, watchdog)
            except (OSError, EOFError, wire.Oversized, *values.DECODE_ERRORS):
                self._explain_loss(reply, watchdog.reason)
            if watchdog.has_interrupted and not reply.stop:  # It ignored the interruption.
                del reply.outcomes[-1:]
                reply.stop = Stop("time", len(reply.outcomes))
            if reply.stop:
                reply.imported = Progress.read(str(self.scratch.folder)).imported
            yield reply
            if reply.stop:
                return

    def _receive(self, order: Order, outcomes: list[Outcome], watchdog: Watchdog) -> Reply:
        """Gathers the parts of a reply in `outcomes`.

        Only the outcome of a further case restarts the clock, so a worker cannot talk its way to
        more time.
        """
        cases, room = 0, _MAX_LOAD_REPLY_BYTES
        if isinstance(order, Job):
            cases, room = order.size, wire.reply_limit(order.limits)
        while True:
            message = wire.read_message(self.process.replies, room)
            room -= len(message)
            part: Reply = _REPLY.decode(message)
            if len(outcomes) + len(part.outcomes) > cases or (
                part.is_partial and not part.outcomes
            ):
                raise ValueError("not a reply to this order")
            outcomes += part.outcomes
            if not part.is_partial or watchdog.has_interrupted:
                return replace(part, outcomes=outcomes)
            watchdog.restart_clock()

    def _explain_loss(self, reply: Reply, reason: str) -> None:
        """Says why and where the worker stopped, as it can no longer say so itself."""
        place = Progress.read(str(self.scratch.folder))
        if reason in ("", "crash"):
            reason = machine.why_lost(self.process, self.memory_mb)
        reply.stop = Stop(reason, place.case if place.case >= 0 else None)
        if place.statement >= 0:
            reply.incidents = [Incident(place.statement, stopped=reason)]

    def close(self) -> None:
        if self._watchdog:
            self._watchdog.close()
        self.process.close()
        self.scratch.empty()


def _watching(watchdog: Watchdog, order: Order) -> AbstractContextManager[None]:
    if isinstance(order, Job):
        return watchdog.watching(order.limits.seconds, interrupts=True)
    watchdog.given_bytes = sum(map(len, order.files.values()))
    return watchdog.watching(order.seconds, interrupts=False)
