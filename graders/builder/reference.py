"""Loads the course's own code: solutions, known mistakes and alternatives."""

import ast
import contextlib
import importlib.util
import re
import sys
import tempfile
import traceback
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from graders.builder import reads
from graders.course.folder import Course
from graders.errors import GradeError, suggest
from graders.storage import read_file
from graders.worker import streams

# In a known mistake's docstring, at the start of a line or of a sentence.
CREDIT = re.compile(r"(?:^|(?<=[.?!] ))[ \t]*credit[ \t]*[:=](.*)", re.IGNORECASE | re.MULTILINE)


def read_source(path: Path) -> str:
    """The text of one of the course's Python files."""
    try:
        return importlib.util.decode_source(read_file(path))
    except (SyntaxError, UnicodeError) as error:
        raise GradeError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error


def parse(path: Path) -> ast.Module:
    try:
        return ast.parse(read_source(path), str(path))
    except SyntaxError as error:
        raise GradeError(f"{path}:{error.lineno}: {error.msg}. Fix this line.") from error


def variant_nodes(path: Path) -> list[ast.FunctionDef | ast.ClassDef]:
    """The public functions and classes of a mistakes or alternatives file."""
    return [
        node
        for node in (parse(path).body if path.exists() else [])
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_")
    ]


def variants(path: Path) -> dict[str, str]:
    """Their names, each with its hint: the docstring, less any credit that it states."""
    return {
        node.name: " ".join(CREDIT.sub("", ast.get_docstring(node) or "").split())
        for node in variant_nodes(path)
    }


def variant_id(name: str) -> str:
    """`sum-not-mean` for a function `sum_not_mean` or a class `SumNotMean`."""
    spaced = "".join(f"-{letter}" if letter.isupper() else letter for letter in name)
    return "-".join(filter(None, spaced.lower().replace("_", "-").split("-")))


class Reference:
    """The `reference` of a spec's expressions: any solution's functions, by name."""

    def __init__(self, course: Course, ids: list[str], first: dict[str, Any]) -> None:
        """The solutions of `ids` are searched in turn. `first` holds the names of the first."""
        self._course, self._ids = course, ids
        self._loaded = {course.solution(ids[0]): first}

    def __getattr__(self, name: str) -> Any:
        for id in [*self._ids, name]:
            path = self._course.solution(id)
            if path.exists() and name in self._load(path):
                return self._load(path)[name]
        raise AttributeError(f"no solution defines `{name}`. Add its exercise to `needs`")

    def _load(self, path: Path) -> dict[str, Any]:
        if path not in self._loaded:
            self._loaded[path] = load(path)
        return self._loaded[path]


def load(path: Path, needed: tuple[str, ...] = ()) -> dict[str, Any]:
    """Runs one of the course's files and gives its names."""
    names = run(path, parse(path), {})
    for name in needed:
        if name not in names:
            known = [each for each in names if not each.startswith("_")]
            raise GradeError(f"{path}: should define `{name}`. {suggest(name, known)}")
    return names


def run(path: Path, tree: ast.Module, at_hand: Mapping[str, Any]) -> dict[str, Any]:
    """Runs `tree` as the module of the file at `path`, and gives its names."""
    spec = importlib.util.spec_from_file_location(f"{path.parent.name}:{path.stem}", path)
    assert spec
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    vars(module).update(at_hand)
    code = compile(tree, str(path), "exec")
    before = streams.direct_to(streams.NOWHERE, streams.NOWHERE)
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = [frame.lineno for frame in frames if frame.filename == str(path)][-1]
        is_missing = isinstance(error, ModuleNotFoundError | FileNotFoundError)
        remedy = "If students are given it, put it in exercises/ and name it under `files`."
        raise GradeError(
            f"{path}:{line}: {error!r}. {remedy if is_missing else 'Fix this line.'}"
        ) from error
    finally:
        streams.restore(before)
    return vars(module)


@contextlib.contextmanager
def surroundings(course: Course, files: Mapping[str, bytes], used: set[Path]) -> Iterator[None]:
    """Lets solutions import each other and read the given files, as a student's code can.

    Afterwards, `used` also holds the files that the course's code imported or read.
    """
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
        reads.watched(course, Path(folder)) as read,
    ):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        path, before = sys.path[:], set(sys.modules)
        sys.path[:0] = [folder]
        sys.path.append(str(course.reference))  # Last, so that no solution hides a library.
        importlib.invalidate_caches()
        # Python would take a solution that was edited within a second for its compiled copy.
        was_set, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        finally:
            sys.path[:], sys.dont_write_bytecode = path, was_set
            used |= read.paths
            for name in set(sys.modules) - before:
                file = Path(vars(sys.modules[name]).get("__file__") or "")
                if file.is_absolute() and read.matters(file):
                    used.add(file)
                if file.is_relative_to(course.reference) or file.is_relative_to(folder):
                    del sys.modules[name]
