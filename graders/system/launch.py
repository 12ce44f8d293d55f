"""Starts workers: forked from a clean process that has NumPy loaded, or else spawned.

Either way a worker descends from a fresh Python with a bare environment, never from this process.
"""

import _socket
import atexit
import os
import subprocess
import sys
from io import BufferedReader, BufferedWriter

from graders import system

_COMMAND = [sys.executable, "-S", "-P", "-B", "-c", "from graders.worker.serve import main; main()"]


class Process:
    """A worker and the two pipes to it."""

    def __init__(self, shared: list[int]) -> None:
        """`shared` are file descriptors for the worker to inherit."""
        self.spawned: subprocess.Popen[bytes] | None = None
        if system.has("fork"):
            (theirs_in, ours_out), (ours_in, theirs_out) = os.pipe(), os.pipe()
            self.requests: BufferedWriter = os.fdopen(ours_out, "wb")
            self.replies: BufferedReader = os.fdopen(ours_in, "rb")
            try:
                nursery().order([theirs_in, theirs_out, *shared])
            finally:
                os.close(theirs_in)
                os.close(theirs_out)
        else:
            self.spawned = _python([*map(str, shared)], subprocess.PIPE, subprocess.PIPE, shared)
            self.requests, self.replies = self.spawned.stdin, self.spawned.stdout  # type: ignore[assignment]

    def close(self) -> None:
        """Returns once the worker is dead."""
        if self.spawned:
            system.kill_tree(self.spawned.pid)
            self.spawned.wait()
        else:
            nursery().reap()
        self.replies.close()
        self.requests.raw.close()


class Nursery:
    """The parent's end of `forking.serve`."""

    def __init__(self) -> None:
        self.channel, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self.process = _python(["fork"], theirs.fileno(), subprocess.DEVNULL, [])
        self.owner = os.getpid()
        theirs.close()

    def order(self, descriptors: list[int]) -> None:
        rights = b"".join(each.to_bytes(4, sys.byteorder) for each in descriptors)
        self.channel.sendmsg([b"fork"], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, rights)])

    def reap(self) -> None:
        try:
            self.channel.send(b"reap")
            self.channel.recv(8)
        except OSError:
            self.process.wait()

    def close(self) -> None:
        self.channel.close()
        self.process.kill()
        self.process.wait()


_nurseries: list[Nursery] = []


def nursery() -> Nursery:
    """This process's nursery. Ask for it early, and NumPy loads on another core meanwhile."""
    if (
        not _nurseries
        or _nurseries[0].owner != os.getpid()
        or _nurseries[0].process.poll() is not None
    ):
        _nurseries[:] = [Nursery()]
    return _nurseries[0]


@atexit.register
def close() -> None:
    if _nurseries and _nurseries[0].owner == os.getpid():
        _nurseries.pop().close()


def _python(
    arguments: list[str], stdin: int, stdout: int, shared: list[int]
) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [*_COMMAND, *arguments],
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        pass_fds=shared,
        cwd=os.path.abspath(os.sep),
        env=system.worker_environment(),
        start_new_session=system.has("posix"),  # Away from the terminal, in a group to kill.
    )
