"""Fork servers: processes that have libraries loaded, never see a submission, and fork workers.

Forking takes a millisecond or so, where a new Python would have to import NumPy again. The first
server has only NumPy, and forks a further server for each set of slow libraries. The parent's end
of the conversation is `launch.ForkServer`.

A request is a line of words: a command, the number by which the parent knows a child, and more.

| Request | Descriptors sent with it | Answer |
|---|---|---|
| `worker N` | Its standard error, then those for `work` | None |
| `server N LIBRARY...` | Its standard error, and its channel | None |
| `examine N` | None | Once it is dead: its exit status, peak memory, and 1 if it ended itself |
| `end N` | None | As for `examine`, but sent as soon as it can do nothing more |
"""

import _socket
import contextlib
import gc
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from graders.system import kernel
from graders.system.processes import silence_stderr

_MAX_DESCRIPTORS = 8
_MAX_REQUEST_BYTES = 1 << 16
_SECONDS_TO_DIE = 5

Work = Callable[[list[int]], None]
Preload = Callable[[Sequence[str]], None]


def serve(work: Work, preload: Preload) -> None:
    """Answers requests for as long as the parent keeps standard input open."""
    channel = _socket.socket(fileno=0)
    silence_stderr()  # This server has started, so its own start-up log is complete.
    gc.freeze()  # Or each worker's collections would copy every page.
    children: dict[str, int | None] = {}
    try:
        while request := _receive(channel):
            (command, number, *libraries), descriptors = request
            if command == "worker":
                log, *inherited = descriptors
                children[number] = _fork(partial(work, inherited), channel, log)
            elif command == "server":
                log, its_channel = descriptors
                run = partial(_become_server, work, preload, libraries, its_channel)
                children[number] = _fork(run, channel, log)
            else:
                _end(children.pop(number), channel, examine=command == "examine")
            for descriptor in descriptors:
                os.close(descriptor)
    finally:
        for pid in filter(None, children.values()):
            _kill(pid)
            os.waitpid(pid, 0)


def _receive(channel: _socket.socket) -> tuple[list[str], list[int]] | None:
    """Waits for a request, and gives its words and descriptors, or None once the parent is gone."""
    room = _socket.CMSG_SPACE(4 * _MAX_DESCRIPTORS)
    message, attached, _, _ = channel.recvmsg(_MAX_REQUEST_BYTES, room)
    if not message:
        return None
    descriptors = list(memoryview(attached[0][2]).cast("i")) if attached else []
    return message.decode().split(), descriptors


def _fork(run: Callable[[], None], channel: _socket.socket, log: int) -> int | None:
    """Starts a child, and gives its id. If the system refuses, the child's log says why."""
    try:
        pid = os.fork()
    except OSError as error:
        os.write(log, f"fork: {error}".encode())
        return None
    if pid == 0:
        _run_child(run, channel, log)
    return pid


def _run_child(run: Callable[[], None], channel: _socket.socket, log: int) -> NoReturn:
    """Runs in the forked child, which must never return into the server's loop."""
    try:
        os.dup2(log, 2)
        os.close(log)
        os.setsid()
        channel.close()
        os.open(os.devnull, os.O_RDONLY)  # Takes over descriptor 0.
        run()
    except BaseException as error:
        sys.__excepthook__(type(error), error, error.__traceback__)
        os._exit(1)
    finally:
        os._exit(0)


def _become_server(work: Work, preload: Preload, libraries: list[str], channel: int) -> None:
    kernel.prctl("following the parent", kernel.SET_PDEATHSIG, signal.SIGKILL)
    os.dup2(channel, 0)
    os.close(channel)
    preload(libraries)
    serve(work, preload)


def _end(pid: int | None, channel: _socket.socket, examine: bool) -> None:
    """Kills a child, and sends the answer to `end` or `examine`."""
    if pid is None:
        channel.send(b"1 0 0")
        return
    state = _stop(pid)
    # A stopped child runs no more code, so nobody need wait for its memory to be freed.
    answers_early = state == os.CLD_STOPPED and not examine
    if answers_early:
        channel.send(b"%d 0 0" % -signal.SIGKILL)
    _kill(pid)
    _, status, usage = os.wait4(pid, 0)
    if not answers_early:
        had_ended = state not in (None, os.CLD_STOPPED)
        ending = os.waitstatus_to_exitcode(status), usage.ru_maxrss << 10, had_ended
        channel.send(b"%d %d %d" % ending)


def _kill(pid: int) -> None:
    os.kill(pid, signal.SIGKILL)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(pid, signal.SIGKILL)


def _stop(pid: int) -> int | None:
    """Asks a child to stop, and gives the `CLD_` code for what became of it, if anything did.

    A living process stops and a dying one goes on to exit, even if both have closed their pipes.
    """
    os.kill(pid, signal.SIGSTOP)
    deadline = time.monotonic() + _SECONDS_TO_DIE
    while time.monotonic() < deadline:
        if change := os.waitid(os.P_PID, pid, os.WEXITED | os.WSTOPPED | os.WNOHANG | os.WNOWAIT):
            return change.si_code
        time.sleep(0.0001)
    return None
