"""Recognises a full bank by its content, so that none is handed to students under another name."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from graders.errors import GradeError
from graders.model import bank

_HIDDEN_CHECK = b"\xa6hidden\xc3"  # `hidden: true` in MessagePack.
_RIGHT_HELPER = b"\xa7modules"  # The key of its source.
_ZIP_START = b"PK\x03\x04"
_MAX_ZIP_DEPTH = 2
_MAX_BYTES = bank.MAX_MB << 20
_UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


def within(folder: Path) -> Iterator[Path]:
    """The files below a folder that hold one. It skips git's files and installed packages."""
    for place, folders, files in os.walk(folder):
        folders[:] = [name for name in sorted(folders) if name not in (".git", "site-packages")]
        paths = (Path(place, name) for name in sorted(files))
        yield from (path for path in paths if path.is_file() and holds_one(path))


def holds_one(path: Path) -> bool:
    """Whether a file is a bank with hidden checks or solutions, or a zip with one inside."""
    try:
        with path.open("rb") as file:
            return _holds_one(file, depth=0)
    except _UNREADABLE:
        return False


def _holds_one(file: IO[bytes], depth: int) -> bool:
    start = file.read(64)
    if bank.is_bank(start):
        return _is_full(start + file.read(_MAX_BYTES))
    if not start.startswith(_ZIP_START) or depth == _MAX_ZIP_DEPTH:
        return False
    with zipfile.ZipFile(io.BytesIO(start + file.read(_MAX_BYTES)) if depth else file) as archive:
        for member in archive.infolist():
            with archive.open(member) as inner:
                if _holds_one(inner, depth + 1):
                    return True
    return False


def _is_full(data: bytes) -> bool:
    try:
        exercises = bank.loads(data, "bank").exercises
    except GradeError:  # Damaged, newer or from the cache, and yet readable with some effort.
        return _HIDDEN_CHECK in data or _RIGHT_HELPER in data
    return any(
        exercise.right_helpers or any(check.hidden for check in exercise.checks)
        for exercise in exercises
    )
