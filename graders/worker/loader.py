"""Imports a submission's files statement by statement, so that demo code cannot cost marks."""

import importlib.machinery
import importlib.util
import marshal
import os
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from graders.calls import Capture, describe
from graders.worker.wire import STATEMENT, TICK, Incident, Setup


class Loader:
    """Both the finder and the loader of the submission's modules."""

    def __init__(self, setup: Setup, progress: memoryview) -> None:
        self.setup, self.progress = setup, progress
        self.programs = {self.locate(file): code for file, code in setup.code.programs.items()}
        self.modules: dict[str, ModuleType] = {}
        self.sought: set[str] = set()
        self.incidents: list[Incident] = []
        sys.path[:0] = [setup.folder, setup.folder]
        sys.meta_path.insert(0, self)

    def locate(self, file: str) -> str:
        return os.path.join(self.setup.folder, *file.split("/"))

    def names_of(self, file: str) -> dict[str, Any]:
        path = self.locate(file)
        sys.path[0] = os.path.dirname(path)
        if path not in self.modules:
            name = os.path.splitext(os.path.basename(path))[0]
            spec = importlib.machinery.ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
            spec.has_location = True
            module = importlib.util.module_from_spec(spec)
            sys.modules.setdefault(name, module)
            self.exec_module(module)
        return vars(self.modules[path])

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self.sought:  # Importing a large library is slow, but it is no hang.
            self.sought.add(name)
            self.progress[TICK] += 1
        folders = [each for each in path or sys.path[:2] if each.startswith(self.setup.folder)]
        spec = importlib.machinery.PathFinder.find_spec(name, folders) if folders else None
        if spec is None or spec.origin not in self.programs:
            return None
        spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path, names = module.__file__ or "", vars(module)
        self.modules[path] = module
        outer, streams = self.progress[STATEMENT], (sys.stdout, sys.stderr)
        for number, code in self.programs[path].items():
            self.progress[STATEMENT] = number
            self.progress[TICK] += 1
            sys.stdout = sys.stderr = Capture(0)
            self.run(number, code, names)
        self.progress[STATEMENT] = outer
        self.progress[TICK] += 1
        sys.stdout, sys.stderr = streams

    def run(self, number: int, code: bytes, names: dict[str, Any]) -> None:
        functions = {
            name: names[name] for name in self.setup.code.protected if callable(names.get(name))
        }
        try:
            exec(marshal.loads(code), names)
        except KeyboardInterrupt:
            self.incidents.append(Incident(number, stopped="time"))
        except BaseException as error:
            self.incidents.append(Incident(number, describe(error, self.setup.code.labels)))
        for name, function in functions.items():
            if not callable(names.get(name)):
                names[name] = function
                self.incidents.append(Incident(number, overwrote=name))
