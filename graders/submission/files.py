"""Gathers a submission's files from a folder, a single file or a zip."""

import contextlib
import io
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import Struct

from graders.errors import GradeError, suggest
from graders.show import visible

MOST_BYTES = {".py": 1 << 20, ".ipynb": 50 << 20, ".zip": 100 << 20}
MAX_TOTAL_BYTES = 200 << 20
MAX_FILES = 5000
MAX_ZIP_DEPTH = 2
_NUMBERED = re.compile(r"(.*?\w)(?: ?\((\d{1,3})\)|-(\d{1,3})|-[\da-f-]{36})(\.\w+)")
_CLUTTER = re.compile(r"(^|/)(\.[^\s,]|(__MACOSX|__pycache__|node_modules|site-packages)(/|$))")
_ENVIRONMENT = {"bin", "include", "lib", "lib64", "share", "scripts", "pkgs", "conda-meta"}


class TooMuch(GradeError):
    """A submission is past the limits of size."""


class Submission(Struct):
    name: str
    files: dict[str, bytes]  # Python files and notebooks, by relative path.
    entry: str | None = None  # If set, the only file that holds answers.
    others: list[str] = []  # Files that are not code.
    notes: list[str] = []


class Member(NamedTuple):
    """A file in a folder, a zip or a commit, not yet read. A folder's path ends in a slash."""

    path: str
    size: int
    read: Callable[[], bytes]
    is_link: bool = False


def read(path: Path) -> Submission:
    name = path.resolve().name
    if path.is_dir():
        return gather(name, folder_members(path))
    if not path.is_file():
        nearby = os.listdir(path.parent) if path.parent.is_dir() else []  # noqa: PTH208
        raise GradeError(f"{path}: there is no such file or folder. {suggest(path.name, nearby)}")
    member = _file_member(path.resolve(), path.name)
    if suffix(path.name) not in MOST_BYTES:
        raise GradeError(f"{path}: a submission is a folder, .py, .ipynb or .zip. Rename it.")
    if problem := _refusal(member):
        raise GradeError(f"{path}: {problem}")
    if suffix(path.name) == ".zip":
        return gather(name, zip_members(read_member(member), str(path)))
    submission = gather(name, [member])
    submission.entry = next(iter(submission.files), path.name)
    add_imported_siblings(submission, path.parent)
    return submission


def gather(name: str, members: Iterable[Member]) -> Submission:
    """Reads the code among `members`, and any zips of it."""
    submission, total = Submission(visible(name), {}), 0
    waiting = [(member, 0) for member in _worth_reading(members)]
    for member, level in waiting:
        path, kind = visible(member.path), suffix(member.path)
        if len(waiting) > MAX_FILES:
            raise _too_much(name)
        if kind not in MOST_BYTES or (kind == ".zip" and level >= MAX_ZIP_DEPTH):
            submission.others.append(path)
        elif problem := _refusal(member):
            submission.notes.append(f"`{path}` was left out: {problem}")
        elif (total := total + member.size) > MAX_TOTAL_BYTES:
            raise _too_much(name)
        elif kind != ".zip":
            submission.files[path] = read_member(member)
        else:
            try:
                inner = zip_members(read_member(member), path, f"{member.path[:-4]}/")
                waiting += [(each, level + 1) for each in _worth_reading(inner)]
            except GradeError as error:
                submission.notes.append(str(error))
    return submission


def suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()  # noqa: PTH122


def original(path: str) -> tuple[str, int]:
    """`mse.py` and 2 for `mse (2).py` or `mse-2.py`, as browsers and Canvas number copies."""
    found = _NUMBERED.fullmatch(path)
    return (found[1] + found[4], int(found[2] or found[3] or 1000)) if found else (path, 0)


def is_clutter(path: str) -> bool:
    return _CLUTTER.search(path) is not None


def read_member(member: Member) -> bytes:
    try:
        return member.read()
    except OSError as error:
        raise GradeError(f"{member.path}: cannot read it ({error.strerror or error}).") from error


def folder_members(folder: str | Path, prefix: str = "") -> Iterator[Member]:
    """What is below `folder`, leaving out Python environments."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        if not prefix:
            raise GradeError(f"{folder}: cannot read it ({error.strerror}).") from error
        yield Member(f"{prefix}(unreadable folder)", 0, bytes)
        return
    is_environment = any(entry.name in ("pyvenv.cfg", "conda-meta") for entry in entries)
    if prefix:
        yield Member(prefix, 0, bytes)
    for entry in entries if prefix.count("/") < 20 else []:
        if not entry.is_dir(follow_symlinks=False):
            yield _file_member(Path(entry.path), prefix + entry.name)
        elif not is_clutter(entry.name) and not (
            is_environment and entry.name.lower() in _ENVIRONMENT
        ):
            yield from folder_members(entry.path, f"{prefix}{entry.name}/")


def _worth_reading(members: Iterable[Member]) -> list[Member]:
    """Leaves out clutter, and the solutions in any copy of a course."""
    files = [each for each in members if not is_clutter(each.path) and not each.path.endswith("/")]
    outlines = [each.path for each in files if each.path.endswith("exercises/course.yaml")]
    private = tuple(path.removesuffix("exercises/course.yaml") + "reference/" for path in outlines)
    return [each for each in files if not each.path.startswith(private)]


def zip_members(source: bytes | Path, name: str, prefix: str = "") -> list[Member]:
    """A zip's files. It is never unpacked to disk."""
    import lzma
    import zipfile

    faults = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, RuntimeError)

    def read(info: zipfile.ZipInfo) -> bytes:
        try:
            with archive.open(info) as file:
                return file.read(info.file_size + 1)
        except faults as error:
            raise GradeError(f"{name}: damaged or locked with a password. Zip it again.") from error

    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (*faults, OSError) as error:
        raise GradeError(f"{name}: not a zip file, or a damaged one. Zip it again.") from error
    members = []
    for info in (info for info in archive.infolist() if info.filename.strip("./")):
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            info.filename = info.filename.encode("cp437").decode()
        path = PurePosixPath(info.filename.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or re.match(r"\w:", info.filename):
            problem = f"`{visible(info.filename)}` points outside the zip"
            raise GradeError(f"{name}: {problem}. Zip the folder itself.")
        slash = "/" * info.filename.endswith(("/", "\\"))
        is_link = stat.S_ISLNK(info.external_attr >> 16)
        members.append(
            Member(f"{prefix}{path}{slash}", info.file_size, partial(read, info), is_link)
        )
    return members


def mentioned(texts: Iterable[bytes], paths: Iterable[str]) -> list[str]:
    """The Python files that `texts` could be importing."""
    texts = list(texts)
    found = []
    for path in (path for path in paths if path.endswith(".py")):
        *_, folder, stem = ["", *path[:-3].split("/")]
        word = (folder if stem == "__init__" else stem).encode()
        if any(word in text and re.search(_IMPORT % re.escape(word), text) for text in texts):
            found.append(path)
    return found


_IMPORT = rb"(?:from|import)(?:[^\n]{0,200}|[\w\s,(]{0,500})\b%s\b"


def add_imported_siblings(submission: Submission, folder: Path) -> None:
    siblings = {path.name: _file_member(path, path.name) for path in folder.glob("*.py")}
    while new := mentioned(submission.files.values(), siblings.keys() - submission.files.keys()):
        submission.files |= gather("", [siblings.pop(name) for name in new]).files


def _file_member(path: Path, name: str) -> Member:
    status = path.lstat()
    return Member(name, status.st_size, path.read_bytes, not stat.S_ISREG(status.st_mode))


def _refusal(member: Member) -> str | None:
    if member.is_link:
        return "it is a link. Put the file itself there."
    if member.size > (most := MOST_BYTES[suffix(member.path)]):
        return f"it is larger than {most >> 20} MB. Remove any data or output from it."
    if re.search(r"[\x00-\x1f\x7f\\]|[^/]{200}|^/", member.path):
        return "its name is too long, or has a character that names should not. Rename it."
    return None


def _too_much(name: str) -> TooMuch:
    return TooMuch(
        f"{name}: holds more than {MAX_FILES} files or {MAX_TOTAL_BYTES >> 20} MB of code. "
        "Hand in only your answers."
    )
