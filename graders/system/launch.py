"""Starts workers: forked from a clean process that has NumPy loaded, or else spawned.

Either way a worker descends from a fresh Python with a bare environment, never from this process.
"""

import _socket
import _thread
import atexit
import os
import subprocess
import sys
from io import BufferedReader, BufferedWriter

from graders import system

MAX_NURSERIES = 5
_COMMAND = [sys.executable, "-S", "-P", "-B", "-c", "from graders.worker.serve import main; main()"]


class Process:
    """A worker and the two pipes to it."""

    def __init__(self, shared: list[int], libraries: tuple[str, ...]) -> None:
        """It inherits the `shared` file descriptors, and is going to import `libraries`."""
        self.spawned: subprocess.Popen[bytes] | None = None
        if system.has("fork"):
            (theirs_in, ours_out), (ours_in, theirs_out) = os.pipe(), os.pipe()
            self.requests: BufferedWriter = os.fdopen(ours_out, "wb")
            self.replies: BufferedReader = os.fdopen(ours_in, "rb")
            self.nursery = nursery(libraries)
            try:
                self.nursery.order([theirs_in, theirs_out, *shared])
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
            self.nursery.reap()
        self.replies.close()
        self.requests.raw.close()


class Nursery:
    """The parent's end of `forking.serve`."""

    def __init__(self, libraries: tuple[str, ...]) -> None:
        self.channel, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self.process = _python(["fork", *libraries], theirs.fileno(), subprocess.DEVNULL, [])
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


_nurseries: dict[tuple[int, int], dict[tuple[str, ...], Nursery | None]] = {}


def nursery(libraries: tuple[str, ...] = ()) -> Nursery:
    """This thread's nursery. Ask for it early, and NumPy loads on another core meanwhile.

    Slow `libraries` get one of their own from the second time that they are asked for.
    """
    own = _nurseries.setdefault((os.getpid(), _thread.get_ident()), {(): None})
    if libraries not in own:
        if sum(map(bool, own.values())) < MAX_NURSERIES:
            own[libraries] = None
        libraries = ()
    found = own[libraries]
    if not found or found.process.poll() is not None:
        found = own[libraries] = Nursery(libraries)
    return found


@atexit.register
def close() -> None:
    for owner in [owner for owner in _nurseries if owner[0] == os.getpid()]:
        for each in filter(None, _nurseries.pop(owner).values()):
            each.close()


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
