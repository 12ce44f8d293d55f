"""Runs jobs on all cores, behind a progress bar."""

import multiprocessing
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

import click

from graders import system
from graders.errors import GradeError

Job = TypeVar("Job")
Done = TypeVar("Done")


def with_progress(items: Iterable[Done], total: int, label: str) -> Iterator[Done]:
    with click.progressbar(items, total, label, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def each_done(work: Callable[[Job], Done], jobs: Sequence[Job], label: str) -> Iterator[Done]:
    """The results of `work`, as they come."""
    return with_progress(_results(work, jobs), len(jobs), label)


def _results(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    processes = min(system.cores(), len(jobs))
    if processes <= 1:
        yield from map(work, jobs)
        return
    context = multiprocessing.get_context("fork" if system.has("fork") else "spawn")
    pool = ProcessPoolExecutor(processes, context, initializer=system.follow_parent)
    try:
        for future in as_completed([pool.submit(work, job) for job in jobs]):
            yield future.result()
    except BrokenProcessPool as error:
        raise GradeError(
            "A process was killed, perhaps for lack of memory. Run this again."
        ) from error
    finally:
        for process in multiprocessing.active_children():
            process.terminate()
        pool.shutdown(cancel_futures=True)
