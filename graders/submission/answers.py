"""Finds the file that answers an exercise."""

import ast
import math
import posixpath
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from graders.bank import Exercise
from graders.errors import closest
from graders.submission.files import Submission, mentioned, original
from graders.submission.source import Broken, Line, Source, Statement


class Sources:
    """A submission's files, parsed when first needed, less its copies of given files."""

    def __init__(self, submission: Submission, exercises: list[Exercise]) -> None:
        self.submission = submission
        self.given = {name: data for each in exercises for name, data in each.files.items()}
        self.files = {
            path: content
            for path, content in submission.files.items()
            if posixpath.basename(path) not in self.given
        }
        self.parsed: dict[str, Source] = {}
        # `mse (1).py` can be imported as `mse`, unless there is an `mse.py`.
        newest = sorted(self.files, key=lambda path: original(path)[1] or math.inf)
        self.importable = {original(path)[0]: path for path in newest}

    def place(self, path: str) -> str:
        """The name that a file has in the worker."""
        name = original(path)[0]
        return name if self.importable[name] == path else path

    def __getitem__(self, path: str) -> Source:
        if path not in self.parsed:
            self.parsed[path] = Source(path, self.files[path])
        return self.parsed[path]

    def mentioning(self, names: list[str]) -> list[str]:
        """Files worth parsing for these names. One in UTF-16 is, so that the student is told."""
        words = [b"\0", *(name.encode() for name in names)]
        found = (path for word in words for path, content in self.files.items() if word in content)
        return list(dict.fromkeys(found))

    def with_imports(self, paths: list[str]) -> list[Source]:
        """These files and any that they could import."""
        found = list(dict.fromkeys(paths))
        new = found[:]
        while new:
            names = mentioned(map(self.files.__getitem__, new), self.importable)
            new = sorted({self.importable[name] for name in names} - set(found))
            found += new
        return [self[path] for path in found]

    def module(self, name: str, importer: Source) -> Source | None:
        """The submission's own module of this dotted name, if there is one."""
        for folder in (posixpath.dirname(importer.file), ""):
            stem = posixpath.join(folder, name.replace(".", "/"))
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if self.importable.get(path, importer.file) != importer.file:
                    return self[self.importable[path]]
        return None

    def line(self, label: str, number: int) -> Line | None:
        cells = (cell for source in self.parsed.values() for cell in source.cells)
        return next((cell.line(number) for cell in cells if cell.label == label), None)


class Answer(Struct):
    source: Source
    definition: Statement | None  # None if it is broken.
    broken: Broken | None = None
    rivals: list[str] = []  # Other files that answer the exercise too.


class Misnamed(Struct):
    found: str
    line: Line | None  # None if it is a file that is misnamed.


def find(sources: Sources, exercise: Exercise) -> Answer | None:
    """Of several, ID.py wins, then the file nearest the top, then the first alphabetically.

    A numbered copy, such as `mse (1).py`, is taken to be newer than its original.
    """
    answers = [
        answer
        for path in _ranked(sources.mentioning(exercise.names), sources, exercise)
        if (answer := _answer_in(sources, sources[path], exercise))
    ]
    own = [each for each in answers if not (each.definition and _is_import(each.definition))]
    if answers := own or answers:
        answers[0].rivals = [each.source.file for each in answers[1:]]
    return answers[0] if answers else None


def touched(exercises: list[Exercise], submission: Submission, paths: set[str]) -> list[Exercise]:
    """Those whose own file is among `paths`, or the file that answers them, or its imports."""
    sources = Sources(submission, exercises)
    names = {posixpath.basename(original(path)[0]).lower() for path in paths}
    zips = tuple(f"{path[:-4]}/" for path in paths if path.lower().endswith(".zip"))

    def is_touched(exercise: Exercise) -> bool:
        answer = find(sources, exercise)
        used = [each.file for each in sources.with_imports([answer.source.file])] if answer else []
        is_own = f"{exercise.id.lower()}.py" in names
        return is_own or any(file in paths or file.startswith(zips) for file in used)

    return list(filter(is_touched, exercises))


def misnamed(sources: Sources, exercise: Exercise, taken: set[str]) -> Misnamed | None:
    """What looks like this exercise's answer under another name than any in `taken`."""
    name = exercise.names[0]
    for path in _ranked(sources.files, sources, exercise):
        is_own_file = _stem(path) == exercise.id.lower()
        if not is_own_file and len(sources.files) > 1 and _stem(path) in taken:
            continue
        stub = _stub(exercise.stub).bindings
        functions = {
            other: statements[-1]
            for other, statements in sources[path].bindings.items()
            if other not in taken and other not in stub
            if isinstance(statements[-1].node, ast.FunctionDef | ast.ClassDef)
        }
        match = closest(name, functions, cutoff=0.8)
        if is_own_file and name not in sources[path].bindings:
            match = closest(name, functions, cutoff=0)
        elif match and closest(match, {name, *taken}) != name:
            match = None  # It is more like another exercise's.
        if match:
            return Misnamed(match, functions[match].line)
    for path in sources.submission.others:
        if posixpath.basename(path).lower() in (_stem(exercise.id) + end for end in _WRONG_ENDINGS):
            return Misnamed(path, None)
    return None


_WRONG_ENDINGS = ("", ".txt", ".py.txt", ".rtf", ".py.rtf", ".docx", ".pdf")


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(original(path)[0]))[0].lower()


def _ranked(among: Iterable[str], sources: Sources, exercise: Exercise) -> list[str]:
    entry, own = sources.submission.entry, exercise.id.lower()
    paths = [path for path in among if entry in (None, path)]

    def rank(path: str) -> tuple[bool, int, str, int]:
        name, copy = original(path)
        return _stem(path) != own, path.count("/"), name.lower(), -copy

    return sorted(paths, key=rank)


def _answer_in(sources: Sources, source: Source, exercise: Exercise) -> Answer | None:
    stub = _stub(exercise.stub)
    for name in exercise.names:
        statements = source.bindings.get(name, [])
        # Later assignments are demo code or decorations: `mse = mse(y, p)`.
        definitions = [each for each in statements if _is_definition(each)] or statements
        if len(definitions) < len(statements) and _is_untouched(definitions[-1], name, stub):
            definitions = [each for each in statements if not _calls(each, name)]
        last = definitions[-1] if definitions else None
        if (
            last
            and not _is_untouched(last, name, stub)
            and not _is_sibling_import(sources, source, last, exercise)
        ):
            return Answer(source, last)
    for broken in source.broken[::-1]:
        is_own = _stem(source.file) == exercise.id.lower() and exercise.names[0] in broken.line.text
        if is_own or set(broken.names) & set(exercise.names):
            return Answer(source, None, broken)
    return None


def _is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, ast.FunctionDef | ast.ClassDef)


def _is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def _calls(statement: Statement, name: str) -> bool:
    nodes = ast.walk(statement.node)
    return not _is_definition(statement) and any(
        isinstance(node, ast.Call) and getattr(node.func, "id", "") == name for node in nodes
    )


def _is_sibling_import(
    sources: Sources, source: Source, statement: Statement, exercise: Exercise
) -> bool:
    """`from gradient import gradient` uses an answer, and does not give one."""
    match statement.node:
        case ast.Import():
            return True
        case ast.ImportFrom(module) if _stem(source.file) != exercise.id.lower():
            return (module or "").rpartition(".")[2] == exercise.id
    return False


@lru_cache(maxsize=256)
def _stub(text: str) -> Source:
    return Source("stub.py", text.encode())


def _is_untouched(statement: Statement, name: str, stub: Source) -> bool:
    if _does_nothing(statement.node):
        return True
    originals = stub.bindings.get(name, [])
    return any(
        not _does_nothing(each.node) and ast.dump(each.node) == ast.dump(statement.node)
        for each in originals
    )


def _does_nothing(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            return all(map(_does_nothing, body))
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False
