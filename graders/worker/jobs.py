"""Carries out the parent's orders: to load an answer, and to make a call on some cases."""

import time
from collections.abc import Iterator

import msgspec

from graders.model.outcome import Stop
from graders.worker import steps, stuck, tracing, wire
from graders.worker.calls import Caller
from graders.worker.loader import Loader
from graders.worker.replaying import replay
from graders.worker.wire import Job, Load, Order, Replay, Reply

_CASES = msgspec.msgpack.Decoder(list[msgspec.Raw])


def carry_out(order: Order, loader: Loader) -> Iterator[Reply]:
    """The reply to an order, in parts."""
    if isinstance(order, Load):
        loader.load(order)
        reply = Reply()
    elif missing := [name for name in order.names if name not in loader.names]:
        reply = Reply(missing=missing)
    elif isinstance(order, Replay):
        reply = replay(order, loader)
    elif order.stepped:
        reply = Reply()
        with steps.recording(loader.labels, order.stepped) as reply.steps:
            yield from _call_each(order, loader, reply)
    elif order.traced:
        reply = Reply()
        with tracing.watching(loader.labels) as reply.called:
            yield from _call_each(order, loader, reply)
    elif loader.tallies is not None:
        reply = Reply()
        watcher = stuck.Watcher(
            loader.labels, loader.tallies, loader.first_threads, loader.end_endless_call
        )
        with watcher.watching():
            yield from _call_each(order, loader, reply)
    else:
        reply = Reply()
        yield from _call_each(order, loader, reply)
    reply.incidents, loader.incidents = loader.incidents, []
    yield reply


def _call_each(job: Job, loader: Loader, last: Reply) -> Iterator[Reply]:
    """Yields the outcomes so far every little while, and leaves the rest in `last`.

    The parent allows one call's time for each part, so a quick job needs only one message.
    """
    graded = {name: loader.names[name] for name in job.names}
    caller = Caller(job.call, job.code, graded, loader.names, job.limits, loader.labels)
    progress, room = loader.progress, wire.reply_limit(job.limits) // 2
    room_for_prints = room // 2
    progress.importing("")
    reported = now = time.perf_counter()
    for case, arguments in enumerate(_CASES.decode(job.arguments)):
        if now - reported > wire.REPORT_EVERY_SECONDS:
            yield Reply(last.outcomes, is_partial=True)
            last.outcomes, reported = [], (now := time.perf_counter())
        progress.at_case(case)
        outcome = caller(arguments)
        if loader.is_interrupted or (outcome.raised and "MemoryError" in outcome.raised.types):
            last.stop = Stop("time" if loader.is_interrupted else "memory", case, outcome)
            last.stop.is_endless = loader.is_endless
            return
        began, now = now, time.perf_counter()
        last.longest = max(last.longest, now - began)
        if type(outcome.value) is not float or outcome.printed:
            if room < room_for_prints:
                outcome.printed = ""  # Debug prints must never be what costs the marks.
            room -= len(msgspec.msgpack.encode(outcome))
        if room < 0:
            last.stop = Stop("size", case)
            return
        last.outcomes.append(outcome)
    progress.at_case(-1)
