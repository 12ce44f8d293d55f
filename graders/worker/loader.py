"""Loads one answer at a time, each as if no other had been there.

A file's top level runs statement by statement, so that one which fails costs only itself.
"""

import contextlib
import importlib
import marshal
import os
import signal
import sys
from types import ModuleType
from typing import Any

from graders.worker import progress as progress_file
from graders.worker import streams, stuck
from graders.worker.calls import describe
from graders.worker.familiar import seed_generators
from graders.worker.importing import OwnModules
from graders.worker.progress import Progress
from graders.worker.wire import Incident, Load

_RECURSION_LIMIT = 1000 + 30  # Python's own, on top of the worker's frames.


class Loader:
    def __init__(self, folder: str, progress: Progress) -> None:
        self.folder, self.progress = folder, progress
        self.names: dict[str, Any] = {}  # Those of the answer's file.
        self.labels: set[str] = set()
        self.incidents: list[Incident] = []
        self.is_interrupted = self.is_endless = False
        self.tallies: set[str] | None = None
        self.first_threads = stuck.threads()  # The worker's own, before any answer.
        self._modules: OwnModules | None = None
        self._programs: dict[str, dict[int, bytes]] = {}
        self._without_hints: dict[int, bytes] = {}
        signal.signal(signal.SIGINT, self._interrupt)

    def load(self, order: Load) -> None:
        if self._modules:
            self._modules.forget()
        self._lay_out(order)
        seed_generators()
        sys.setrecursionlimit(_RECURSION_LIMIT)
        self.tallies = order.tallies
        self.labels, self._without_hints = order.labels, order.without_hints
        self._programs = {self._locate(file): code for file, code in order.programs.items()}
        self._modules = OwnModules(
            self.folder, order, self._programs, self._run_file, self.progress
        )
        before = streams.direct_to(streams.NOWHERE, streams.NOWHERE)
        self.names = vars(self._modules.load_entry())
        for module in order.imports:
            with contextlib.suppress(Exception):  # The answer meets the error when it imports it.
                importlib.import_module(module)
        streams.restore(before)

    def _locate(self, file: str) -> str:
        return os.path.join(self.folder, *filter(None, file.split("/")))

    def _lay_out(self, order: Load) -> None:
        """Leaves in the scratch folder only the files of this answer."""
        os.chdir(self.folder)
        for entry in os.scandir(self.folder):
            with contextlib.suppress(OSError):  # Windows keeps a file that is still open.
                if entry.is_dir(follow_symlinks=False):
                    import shutil  # Seldom needed, and slow to import.

                    shutil.rmtree(entry.path)
                elif entry.name != progress_file.FILE:
                    os.unlink(entry.path)
        for name, content in order.files.items():
            with contextlib.suppress(OSError):  # A name that this system refuses cannot be opened.
                if "/" in name:
                    os.makedirs(os.path.dirname(name), exist_ok=True)
                with open(name, "wb", buffering=0) as file:
                    file.write(content)
        with contextlib.suppress(OSError):
            os.makedirs(order.folder or ".", exist_ok=True)
            os.chdir(order.folder or ".")

    def _run_file(self, module: ModuleType) -> None:
        outer = self.progress.at_statement(-1)
        for number, code in self._programs[module.__file__ or ""].items():
            self.progress.at_statement(number)
            before = streams.direct_to(streams.NOWHERE, streams.NOWHERE)
            try:
                self._run_statement(number, code, vars(module))
            except BaseException as error:
                if self.is_interrupted:  # A call that imports this file is out of time.
                    self.incidents.append(Incident(number, stopped="time"))
                    raise
                self.incidents.append(Incident(number, describe(error, self.labels)))
            finally:
                streams.restore(before)
        self.progress.at_statement(outer)

    def _run_statement(self, number: int, code: bytes, names: dict[str, Any]) -> None:
        try:
            exec(marshal.loads(code), names)
        except (NameError, AttributeError, TypeError):
            if number not in self._without_hints:
                raise
            # A type hint may name a package that is missing, and that nothing else needs.
            exec(marshal.loads(self._without_hints[number]), names)

    def end_endless_call(self) -> None:
        """Does what the watchdog would do in the end."""
        self.is_endless = True
        self._interrupt()

    def _interrupt(self, *_: object) -> None:
        """The watchdog's signal. It is noted, as a bare `except:` would swallow the exception."""
        self.is_interrupted = True
        raise KeyboardInterrupt
