"""Turns the statements that an answer needs into a program that a worker can load."""

import __future__

import ast
import marshal
import posixpath
import sys
from collections.abc import Iterator

from graders.course.requirements import is_package
from graders.model.bank import Exercise
from graders.runner.session import Program
from graders.submission.files import folders_above, suffix
from graders.submission.needs import Needs
from graders.submission.source import Source, Statement
from graders.submission.tallies import tallies
from graders.worker.wire import Load

LOADING_SECONDS = 30  # Times the limit for a call, and at least this many.
# These are imported before a worker is confined, so the list is fixed.
_SLOW_LIBRARIES = (
    "matplotlib.pyplot", "pandas", "scipy", "scipy.stats", "sklearn.linear_model",
    "sklearn.metrics", "torch",
)  # fmt: skip
# An answer that imports only these, and uses none of the words below, leaves no trace in a process.
_TIDY_LIBRARIES = {
    "__future__", "abc", "bisect", "cmath", "collections", "copy", "csv", "dataclasses", "datetime",
    "decimal", "enum", "fractions", "functools", "heapq", "itertools", "json", "math", "numbers",
    "numpy", "operator", "pandas", "pathlib", "re", "scipy", "sklearn", "statistics", "string",
    "time", "typing",
}  # fmt: skip
_UNTIDY_WORDS = {
    "eval", "exec", "vars", "globals", "getattr", "setattr", "delattr", "open", "random", "options",
    "getcontext", "setcontext", "register", "ctypeslib", "tzset", "plot",
}  # fmt: skip
_UNTIDY_PREFIXES = ("set_", "seterr", "setbufsize", "reset_option", "__import", "__builtins")
_HARMLESS_SETTERS = {"set_index", "set_axis", "set_params", "set_categories"}


def program_for(
    needs: Needs, exercise: Exercise, numbers: dict[Statement, int], spare_files: dict[str, bytes]
) -> Program:
    """`numbers` gains each statement's number. `spare_files` are given to other exercises."""
    sources = needs.sources
    programs: dict[str, dict[int, bytes]] = {}
    without_hints: dict[int, bytes] = {}
    for file in needs.files:
        compiled = programs[_place(needs, file)] = {}
        for statement in needs.statements_of(file):
            number = numbers.setdefault(statement, len(numbers))
            compiled[number] = marshal.dumps(statement.code)
            if _has_named_hints(needs, statement):
                without_hints[number] = _without_hints(statement)
    facts = [sources.facts(statement) for statement in needs.chosen]
    imports = set().union(*(each.imports for each in facts))
    strings = set().union(*(each.strings for each in facts))
    entry = sources.place(needs.entry.file)
    folder = _working_folder(entry, sources.data, strings)
    files = _files(needs, {posixpath.dirname(entry), folder}, spare_files, strings)
    libraries = _slow_libraries(imports, exercise, needs)
    load = Load(
        entry=entry,
        package=_package_of(entry, files),
        folder=folder,
        files=files,
        programs=programs,
        without_hints=without_hints,
        labels={cell.label for file in needs.files for cell in file.cells},
        shadowing={name for name in _importable_names(entry, files) if _is_library(name)},
        imports=list(libraries),
        seconds=LOADING_SECONDS * max(exercise.limits.seconds, 1),
        tallies=_tallies(needs),
    )
    return Program(load, libraries, exercise.limits.memory_mb, _is_tidy(needs, imports))


def _tallies(needs: Needs) -> set[str] | None:
    """None if the answer has no `while` loop, or may set up a signal that ends one."""
    nodes = [node for statement in needs.chosen for node in needs.sources.facts(statement).nodes]
    if "signal" in needs.words or not any(isinstance(node, ast.While) for node in nodes):
        return None
    return tallies(nodes)


def _files(
    needs: Needs, folders: set[str], spare_files: dict[str, bytes], strings: set[str]
) -> dict[str, bytes]:
    """All that lies in the scratch folder. Given files go into `folders`, over any own copy."""
    sources = needs.sources
    places = {_place(needs, file): file for file in needs.files}
    own = {place: places[place].text.encode() for place in places if suffix(place) == ".py"}
    # An answer may build on an earlier one, and so on the files that were given for that.
    spare = spare_files if len(needs.files) > 1 or _names_any(spare_files, strings, needs) else {}

    def placed(given: dict[str, bytes]) -> dict[str, bytes]:
        return {posixpath.join(folder, name): given[name] for folder in folders for name in given}

    return placed(spare) | sources.data | own | placed(sources.given)


def _place(needs: Needs, file: Source) -> str:
    """A file's path in the worker. A notebook that the answer runs with `%run` becomes a module."""
    place = needs.sources.place(file.file)
    module = place.removesuffix(".ipynb") + ".py"
    is_run = file is not needs.entry and place.endswith(".ipynb")
    return module if is_run and module not in needs.sources.importable else place


def _names_any(files: dict[str, bytes], strings: set[str], needs: Needs) -> bool:
    return any(name in strings or name.removesuffix(".py") in needs.words for name in files)


def _working_folder(entry: str, data: dict[str, bytes], strings: set[str]) -> str:
    """The answer's own folder, unless the paths in its code start from one further up."""
    folders = folders_above(entry)
    for folder in folders if data else ():
        if any(posixpath.normpath(posixpath.join(folder, text)) in data for text in strings):
            return folder
    return folders[0]


def _package_of(entry: str, files: dict[str, bytes]) -> str:
    packages = [folder for folder in folders_above(entry) if f"{folder}/__init__.py" in files]
    if not packages:
        return ""
    outside = posixpath.dirname(packages[-1])
    names = posixpath.dirname(entry).removeprefix(outside).strip("/").split("/")
    return ".".join(names) if all(map(str.isidentifier, names)) else ""


def _importable_names(entry: str, files: dict[str, bytes]) -> Iterator[str]:
    """The modules and packages that a plain `import` in the answer would find among `files`."""
    folders = [
        folder for folder in folders_above(entry) if f"{folder}/__init__.py" not in files
    ] or [""]
    for path in files:
        module = path.removesuffix("/__init__.py").removesuffix(".py")
        if module != path and posixpath.dirname(module) in folders:
            yield posixpath.basename(module)


def _is_library(name: str) -> bool:
    return name in sys.stdlib_module_names or is_package(name)


def _slow_libraries(imports: set[str], exercise: Exercise, needs: Needs) -> tuple[str, ...]:
    """They depend on the answer and its exercise alone, so that its worker is always the same."""
    calls = " ".join({check.call.code for check in exercise.checks})
    wanted = imports | {name for name in _SLOW_LIBRARIES if f"import {name}" in calls}
    if "pandas" in exercise.requires:  # Its inputs may be tables.
        wanted.add("pandas")
    return tuple(
        library
        for library in _SLOW_LIBRARIES
        if any(f"{name}.".startswith(f"{library}.") for name in wanted)
        if not needs.sources.provides(library)
    )


def _is_tidy(needs: Needs, imports: set[str]) -> bool:
    """Loading afresh undoes whatever an answer does to its own names and files, but no more."""
    sources, words = needs.sources, needs.words - _HARMLESS_SETTERS
    libraries = {name.partition(".")[0] for name in imports if not sources.provides(name)}
    if libraries - _TIDY_LIBRARIES or words & _UNTIDY_WORDS:
        return False
    if any(word.startswith(_UNTIDY_PREFIXES) for word in words):
        return False
    facts = [sources.facts(statement) for statement in needs.chosen]
    imported = {
        alias.asname or alias.name.partition(".")[0]
        for each in facts
        for alias in each.nodes
        if isinstance(alias, ast.alias)
    }
    return not any(each.stores_into & imported for each in facts)


def _has_named_hints(needs: Needs, statement: Statement) -> bool:
    """Whether a type hint in it is more than a built-in type."""
    nodes = needs.sources.facts(statement).nodes
    hints = (getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes)
    return any(hint and getattr(hint, "id", "") not in ("int", "float", "str") for hint in hints)


def _without_hints(statement: Statement) -> bytes:
    module, label = ast.Module([statement.node], []), statement.cell.label
    return marshal.dumps(compile(module, label, "exec", __future__.annotations.compiler_flag, True))
