"""Starts workers: forked from a clean process that has NumPy loaded, or else spawned.

Either way a worker descends from a fresh Python with a bare environment, never from this process.
"""

import _socket
import _thread
import atexit
import contextlib
import itertools
import os
import select
import signal
import sys
from io import BufferedReader, BufferedWriter

from graders import system
from graders.errors import GradeError
from graders.system.startup import StartupLog

TYPE_CHECKING = False  # Importing `typing` or `subprocess` would delay the fork server.
if TYPE_CHECKING:
    import subprocess

MAX_FORK_SERVERS = 6  # For each thread.
_SECONDS_TO_EXIT = 2  # For a worker that could not start to finish saying why.
_COMMAND = [sys.executable, "-S", "-P", "-B", "-c", "from graders.worker.serve import main; main()"]


class Ending:
    """How a process ended. A plain class, as importing `typing` would delay the fork server."""

    def __init__(self, status: int, peak_bytes: int = 0, is_unprompted: bool = False) -> None:
        self.status = status  # A negative one is a signal.
        self.peak_bytes = peak_bytes  # Of memory, where that is known.
        self.is_unprompted = is_unprompted  # It ended before the grader killed it.


class WorkerProcess:
    """A worker's process and the two pipes to it.

    It inherits the `shared` file descriptors, and has the slow `libraries` loaded and no others.
    They are imported outside the sandbox, so a submission must not be free to choose their names.
    Once it has answered for the first time, call `mark_started`. If it does not, call `failure`.
    """

    def __init__(self, shared: list[int], libraries: tuple[str, ...]) -> None:
        self._log = StartupLog()
        self._ending: Ending | None = None
        self._origin: ForkServer | subprocess.Popen[bytes]
        libraries = tuple(sorted(set(libraries)))
        if system.has("fork"):
            self._origin = fork_server(libraries)
            (theirs_in, ours_out), (ours_in, theirs_out) = os.pipe(), os.pipe()
            _widen(ours_out)
            self.requests: BufferedWriter = os.fdopen(ours_out, "wb")
            self.replies: BufferedReader = os.fdopen(ours_in, "rb")
            try:
                descriptors = [self._log.fileno(), theirs_in, theirs_out, *shared]
                self._number = self._origin.start_child("worker", descriptors)
            finally:
                os.close(theirs_in)
                os.close(theirs_out)
        else:
            self._origin = _spawn_worker(libraries, self._log, shared)
            self.requests, self.replies = self._origin.stdin, self._origin.stdout  # type: ignore[assignment]

    def mark_started(self) -> None:
        """Discards the start-up log, so that nothing which a submission writes can be reported."""
        self._log.close()

    def failure(self) -> tuple[str, int]:
        """Ends a worker that did not start, and gives its standard error and its exit status."""
        if not isinstance(self._origin, ForkServer):
            import subprocess

            with contextlib.suppress(subprocess.TimeoutExpired):
                self._origin.wait(_SECONDS_TO_EXIT)
        status = self.examine().status
        output = self._log.read()
        if isinstance(self._origin, ForkServer):
            output = output or self._origin.last_words()
        self._release()
        return output, status

    def examine(self) -> Ending:
        """Ends a worker that has stopped answering, and tells what had become of it."""
        return self._end("examine")

    def close(self) -> None:
        """Ends the worker, and returns once it can do nothing more."""
        self._end("end")
        self._release()

    def _end(self, command: str) -> Ending:
        if self._ending is None:
            if isinstance(self._origin, ForkServer):
                self._ending = self._origin.end_child(command, self._number)
            else:
                system.kill_tree(self._origin.pid)
                self._ending = Ending(self._origin.wait())
        return self._ending

    def _release(self) -> None:
        self._log.close()
        self.replies.close()
        self.requests.raw.close()


class ForkServer:
    """Starts a process that runs `forking.serve`, and talks to it.

    Without a `base` it is a new Python. With one, it is a fork of that which imports `libraries`.
    """

    def __init__(self, base: "ForkServer | None" = None, libraries: tuple[str, ...] = ()) -> None:
        self.children: set[int] = set()  # The numbers of those that have not been ended.
        self._numbers = itertools.count()
        self._log = StartupLog()
        self._ending: Ending | None = None
        self._channel, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self._base = base
        try:
            if base:
                descriptors = [self._log.fileno(), theirs.fileno()]
                self._number = base.start_child("server", descriptors, libraries)
            else:
                self._pid = _spawn_server(theirs.fileno(), self._log)
        finally:
            theirs.close()

    def is_running(self) -> bool:
        if self._ending:
            return False
        # It never speaks unasked, so all that there can be to read is the channel's end.
        channel = select.poll()
        channel.register(self._channel)
        return not any(events & select.POLLHUP for _, events in channel.poll(0))

    def last_words(self) -> str:
        """Gives the standard error of a server that has died, or else nothing."""
        if self.is_running():
            return ""
        base_said = self._base.last_words() if self._base else ""
        return self._log.read() or base_said

    def start_child(self, kind: str, descriptors: list[int], words: tuple[str, ...] = ()) -> int:
        """Asks for a worker or a server, without waiting for it, and gives its number."""
        number = next(self._numbers)
        self.children.add(number)
        request = " ".join([kind, str(number), *words]).encode()
        packed = b"".join(descriptor.to_bytes(4, sys.byteorder) for descriptor in descriptors)
        with contextlib.suppress(ConnectionError):  # A dead server shows as a silent child.
            self._channel.sendmsg([request], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, packed)])
        return number

    def end_child(self, command: str, number: int) -> Ending:
        """Has a child killed, and tells how it ended, or how this server did if that is dead."""
        self.children.remove(number)
        try:
            self._channel.send(f"{command} {number}".encode())
            answer = self._channel.recv(64)
        except OSError:
            answer = b""
        if not answer:
            return Ending(self._end().status, is_unprompted=True)
        status, peak_bytes, had_ended = map(int, answer.split())
        return Ending(status, peak_bytes, bool(had_ended))

    def kill(self) -> None:
        if not self._base and self._ending is None:
            os.kill(self._pid, signal.SIGKILL)

    def close(self) -> None:
        self._channel.close()
        self.kill()
        self._end()
        self._log.close()

    def _end(self) -> Ending:
        if self._ending is None:
            if self._base:
                self._ending = self._base.end_child("end", self._number)
            else:
                self._ending = Ending(os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1]))
        return self._ending


# By process and thread, then by libraries, with the one that was used longest ago first.
_servers: dict[tuple[int, int], dict[tuple[str, ...], ForkServer]] = {}


def fork_server(libraries: tuple[str, ...] = ()) -> ForkServer:
    """Gives this thread's fork server for exactly these slow libraries.

    Ask early, and it loads on another core meanwhile.
    """
    own = _servers.setdefault((os.getpid(), _thread.get_ident()), {})
    base = fork_server() if libraries else None
    server = own.pop(libraries, None)
    if not server or not server.is_running():
        if server:
            server.close()
        idle = [loaded for loaded in own if loaded and not own[loaded].children]
        while idle and len(own) >= MAX_FORK_SERVERS:
            own.pop(idle.pop(0)).close()
        server = ForkServer(base, libraries)
    own[libraries] = server
    return server


def _take_servers() -> list[ForkServer]:
    """Forgets the servers that this process started. A base, which ends the others, comes last."""
    owners = [owner for owner in _servers if owner[0] == os.getpid()]
    pools = [_servers.pop(owner) for owner in owners]
    return [pool[libraries] for pool in pools for libraries in sorted(pool, reverse=True)]


@atexit.register
def close() -> None:
    """Ends the fork servers that this process started."""
    for server in _take_servers():
        server.close()


def kill_without_waiting() -> None:
    """For a process that is about to exit. The other servers follow the first."""
    for server in _take_servers():
        server.kill()


def _widen(pipe: int) -> None:
    """Lets a large order go down a pipe in a few steps, and not in dozens."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):  # The user may have used up their allowance.
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)


def _spawn_server(channel: int, log: StartupLog) -> int:
    """Starts the first fork server, and gives its process id. Every run waits for this."""
    try:
        # Python's own descriptors close by themselves, but not those that it was started with.
        others = [number for number in map(int, os.listdir("/proc/self/fd")) if number > 2]
        actions = [
            (os.POSIX_SPAWN_DUP2, log.fileno(), 2),
            (os.POSIX_SPAWN_DUP2, channel, 0),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_RDWR, 0),
            *((os.POSIX_SPAWN_CLOSE, number) for number in others),
        ]
        command, environment = [*_COMMAND, "fork"], system.worker_environment()
        return os.posix_spawn(command[0], command, environment, file_actions=actions, setsid=True)
    except OSError as error:
        raise _not_started(error) from error


def _spawn_worker(
    libraries: tuple[str, ...], log: StartupLog, shared: list[int]
) -> "subprocess.Popen[bytes]":
    import subprocess

    try:
        return subprocess.Popen(
            [*_COMMAND, "spawn", " ".join(map(str, shared)), *libraries],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log.fileno(),
            pass_fds=shared,
            env=system.worker_environment(),
            start_new_session=system.has("posix"),  # Away from the terminal, in a group to kill.
        )
    except OSError as error:
        raise _not_started(error) from error


def _not_started(error: OSError) -> GradeError:
    return GradeError(
        f"The worker did not start: {error.filename or _COMMAND[0]}: {error.strerror}. "
        "Check that this Python can be run, and that the machine has memory to spare."
    )
