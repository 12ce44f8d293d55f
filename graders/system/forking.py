"""The nursery: a process that has NumPy loaded, never sees a submission, and forks workers."""

import _socket
import contextlib
import gc
import os
import signal
from collections.abc import Callable


def serve(work: Callable[[list[int]], None]) -> None:
    """Forks one worker at a time, for as long as the parent keeps standard input open."""
    channel = _socket.socket(fileno=0)
    gc.freeze()  # Or each worker's collections would copy every page.
    while True:
        order, extras, _, _ = channel.recvmsg(8, _socket.CMSG_SPACE(16))
        if not order:
            return
        descriptors = list(memoryview(extras[0][2]).cast("i"))
        if not (pid := os.fork()):
            try:
                os.setsid()
                channel.close()
                os.open(os.devnull, os.O_RDONLY)  # Takes over descriptor 0.
                work(descriptors)
            finally:
                os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)
        try:
            channel.recv(8)  # The order to reap, or the parent's death.
        finally:
            os.kill(pid, signal.SIGKILL)
            with contextlib.suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
        channel.send(b"reaped")
