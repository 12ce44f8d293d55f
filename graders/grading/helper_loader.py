"""Loads a right helper in a worker. Its source is sent there, so it imports nothing of ours."""

import builtins
import sys
from types import ModuleType
from typing import Any


def load(sources: dict[str, str], first: str) -> Any:
    """Runs the module `first`. The modules import each other, and never a student's namesake."""
    loaded: dict[str, ModuleType] = {}

    def import_module(name: str, *arguments: Any, **keywords: Any) -> Any:
        if name not in sources:
            return __import__(name, *arguments, **keywords)
        if name not in loaded:
            module = loaded[name] = ModuleType(f"_right_{name}")
            sys.modules[module.__name__] = module  # Dataclasses look their module up.
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_module}
            exec(compile(sources[name], "<right helper>", "exec"), vars(module))
        return loaded[name]

    return import_module(first)
