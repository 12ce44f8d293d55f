"""Interrupts, kills and inspects processes, in the way that each system allows."""

import contextlib
import functools
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from types import FrameType

from graders.system.features import has


def interrupt(pid: int) -> bool:
    """Raises KeyboardInterrupt in a worker. Returns False on a system that cannot."""
    if has("posix"):
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGINT)
    return has("posix")


@contextlib.contextmanager
def ticking(seconds: float, on_tick: Callable[[FrameType | None], None]) -> Iterator[None]:
    """Calls `on_tick` with the running frame after each span of CPU time, on a system that can."""
    if not has("posix"):
        yield
        return
    signal.signal(signal.SIGVTALRM, lambda _, frame: on_tick(frame))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def kill_tree(pid: int) -> None:
    """Kills a worker and whatever it started."""
    if has("posix"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        return
    import psutil

    with contextlib.suppress(psutil.Error):
        worker = psutil.Process(pid)
        for process in [*worker.children(recursive=True), worker]:
            with contextlib.suppress(psutil.Error):
                process.kill()


def close_in_forks(descriptors: list[int]) -> None:
    """Closes `descriptors` in every child that this process forks from now on.

    A child that held a worker's pipes would keep the parent waiting after the worker's death.
    """
    for descriptor in descriptors:
        call_in_forks(functools.partial(os.closerange, descriptor, descriptor + 1))


def call_in_forks(function: Callable[[], object]) -> None:
    """Calls `function` in every child that this process forks from now on."""
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=function)


def silence_stderr() -> None:
    """Sends whatever this process writes to standard error from now on nowhere."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    os.close(nowhere)


def is_asleep(status: str, has_used_cpu: bool) -> bool:
    """Tells whether a process is idle, from psutil's `status` and its recent use of the CPU.

    Only on Linux does the status tell a sleeping process from one that waits for a core.
    """
    return status in ("sleeping", "stopped") if has("fork") else not has_used_cpu


def follow_parent(pid: int | None = None) -> None:
    """Ends this process soon after its parent, however that ends."""
    import threading

    import psutil

    parent = os.getppid()

    def wait() -> None:
        # Windows keeps reporting a dead parent's id.
        while os.getppid() == parent and (os.name == "posix" or psutil.pid_exists(pid or parent)):
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
