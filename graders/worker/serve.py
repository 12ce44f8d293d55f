"""The worker's main loop. It is sent code and inputs, and never an expected value."""

import gc

gc.disable()  # Importing makes no garbage.

import os
import sys
from types import ModuleType

from graders.system.quick_imports import import_msgspec

import_msgspec()

import msgspec

from graders import system
from graders.system import lockdown
from graders.worker import wire
from graders.worker.familiar import make_python_familiar
from graders.worker.jobs import carry_out
from graders.worker.loader import Loader
from graders.worker.preloading import preload
from graders.worker.progress import Progress
from graders.worker.wire import Order, Ready, Setup

_SETUP = msgspec.msgpack.Decoder(Setup)
_ORDERS = msgspec.msgpack.Decoder(list[Order])


def main() -> None:
    """Runs as a fork server, given `fork`, or as a worker, given `spawn DESCRIPTORS LIBRARY...`."""
    os.chdir(os.path.abspath(os.sep))  # Away from the user's files.
    make_python_familiar()
    if sys.argv[1] == "fork":
        from graders.system import forking

        forking.serve(work, preload)
    else:
        pipes = [os.dup(0), os.dup(1)]
        for standard in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), standard)
        preload(sys.argv[3:])
        work([*pipes, *map(int, sys.argv[2].split())], spawned=True)


def work(descriptors: list[int], spawned: bool = False) -> None:
    """Confines this process, and then carries out orders until it is killed."""
    requests, replies = os.fdopen(descriptors[0], "rb"), os.fdopen(descriptors[1], "wb")
    try:
        loader = enter_sandbox(wire.receive(requests, _SETUP), descriptors[2:], spawned)
    except OSError as error:
        wire.send(replies, Ready(os.getpid(), str(error)))
        return
    wire.send(replies, Ready(os.getpid()))
    system.close_in_forks(descriptors[:2])
    gc.enable()
    while True:
        for order in wire.receive(requests, _ORDERS):
            for reply in carry_out(order, loader):
                wire.send(replies, reply)


def enter_sandbox(setup: Setup, rulesets: list[int], spawned: bool) -> Loader:
    if spawned:
        import psutil  # noqa: F401  While it is still on the path.
    lockdown.enter(setup.lockdown, rulesets, setup.memory_mb)
    if spawned:
        system.follow_parent(setup.parent)
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), setup.folder))
    if rulesets:
        os.environ["HOME"] = setup.folder  # Libraries keep their caches there.
    _stand_in_for_graders()
    sys.argv[1:] = []
    return Loader(setup.folder, Progress.create(setup.folder))


def _stand_in_for_graders() -> None:
    """A notebook's own `graders.check(...)` cells must not start grading again."""
    sys.modules["graders"] = stand_in = ModuleType("graders")
    vars(stand_in)["check"] = lambda *_, **__: None
