"""The package's own files, whose digest tells when stored work is out of date."""

import glob
import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

ROOT = Path(__file__).parents[1]


def contents(*patterns: str) -> dict[str, bytes]:
    """Reads the files that match `patterns`, or else all, but never the built-in course."""
    # Every run waits for this, and `Path` objects would take longer than reading the files.
    found = (glob.glob(each, root_dir=ROOT, recursive=True) for each in patterns or ["**/*"])
    names = sorted(name.replace(os.sep, "/") for matches in found for name in matches)
    own = (name for name in names if not name.startswith("builtin/") and "__pycache__" not in name)
    paths = {name: os.path.join(ROOT, name) for name in own}
    return {name: _read(path) for name, path in paths.items() if os.path.isfile(path)}


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


@cache
def version(*patterns: str) -> str:
    """Gives a digest that changes whenever one of the matching files does."""
    return digest(contents(*patterns).values())


def digest(parts: Iterable[object]) -> str:
    """Gives a short fingerprint of some plain values."""
    return hashlib.sha256(msgspec.msgpack.encode(list(parts))).hexdigest()[:24]
