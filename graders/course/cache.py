"""A course's bank, from the cache, building whatever is missing or out of date."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graders import system
from graders.course.folder import Course
from graders.errors import GradeError, suggest
from graders.model import bank
from graders.model.bank import Bank, Exercise, select
from graders.storage import write_atomically
from graders.system import package_files
from graders.system.package_files import digest

# The code that shapes a bank. A change to it makes every cached exercise out of date.
_BUILDER = ["builder/*.py", "course/spec/*.py", "judge/*.py", "model/**/*.py", "worker/calls.py"]


class Contents(Struct):
    """What course.yaml says, kept so that a warm run need not read YAML."""

    empty_bank: Bank
    shaping: bytes  # The part of it that shapes each exercise.


class Entry(Struct):
    exercise: Exercise
    also_from: dict[str, str]  # Digests of the further files that it was built from.


def folder() -> Path:
    if chosen := os.environ.get("GRADEWRIGHT_CACHE"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("gradewright", appauthor=False)


def load_bank(course: Course, only: Iterable[str] = ()) -> Bank:
    """The bank of the exercises and assignments in `only`, or else of all."""
    whole = contents(course)
    ids = select(only, whole.empty_bank.order, whole.empty_bank.assignments)
    found = {id: _cached(course, id, whole) for id in ids}
    if missing := [id for id in ids if found[id] is None]:
        course.make_secret_seed()
        _build_apart(course, missing)
        found |= {id: _cached(course, id, whole) for id in missing}
    exercises = [exercise for exercise in found.values() if exercise]
    if len(exercises) < len(ids):
        raise GradeError(f"{course.root}: the course changed while it was built. Run this again.")
    return replace(whole.empty_bank, exercises=exercises)


def contents(course: Course) -> Contents:
    listed = course.listing()
    ids = [name[10:-5] for name in listed if re.fullmatch(r"exercises/(?!course\.).*\.yaml", name)]
    path = _path(
        "course", [_read(course.outline), *(name.encode(errors="replace") for name in listed)]
    )
    try:
        known: Contents = bank.loads(path.read_bytes(), path, Contents)
    except (OSError, GradeError):
        known = _read_outline(course, ids)
        _store(path, known)
    return known


def _read_outline(course: Course, ids: list[str]) -> Contents:
    from graders.course.spec.keys import Outline
    from graders.course.spec.reader import read

    outline = read(course.outline, Outline)
    lists = {f"assignments.{name}": part for name, part in outline.assignments.items()}
    for key, listed in {"order": outline.order, **lists}.items():
        for id in listed:
            if id not in ids:
                raise outline.error(
                    key, f"names `{id}`, which has no {id}.yaml. {suggest(id, ids)}"
                )
    for name in outline.assignments:
        if name in ids:
            raise outline.error(
                f"assignments.{name}", "is also an exercise. Rename the assignment."
            )
    course.require_no_strays(ids)
    if not ids:
        raise GradeError(f"{course.exercises}: there is no exercise yet. Run `grade new ID`.")
    order = list(dict.fromkeys([*outline.order, *ids]))
    return Contents(
        Bank(title=outline.title, order=order, assignments=outline.assignments, exercises=[]),
        msgspec.msgpack.encode(
            [outline.rules, str(outline.seed), outline.requires, outline.locate, outline.credit]
        ),
    )


def save(course: Course, exercise: Exercise, used: set[Path], path: Path) -> None:
    also_from = {_name_from(course, file): digest([_read(file)]) for file in used}
    _store(path, Entry(exercise, also_from))


def _name_from(course: Course, file: Path) -> str:
    """A relative path where there is one, as copies of a course share their cached banks."""
    try:
        return os.path.relpath(file, course.root)
    except ValueError:  # It is on another drive.
        return str(file)


def entry_path(course: Course, id: str, whole: Contents) -> Path:
    return _path(id, [whole.shaping, *map(_read, [*course.files_of(id), course.secret_seed])])


def _cached(course: Course, id: str, whole: Contents) -> Exercise | None:
    path = entry_path(course, id, whole)
    try:
        entry: Entry = bank.loads(path.read_bytes(), path, Entry)
    except (OSError, GradeError):
        return None
    for name, built_from in entry.also_from.items():
        if digest([_read(Path(os.path.normpath(course.root / name)))]) != built_from:
            return None
    return entry.exercise


def _build_apart(course: Course, ids: list[str]) -> None:
    """Builds in another process, which has a fixed hash seed and keeps the solutions to itself."""
    import subprocess

    from graders.system.installation import require_staff_packages

    require_staff_packages()  # The builder would only print a traceback.
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "graders.builder", course.root, *ids],
        env=os.environ | system.python_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as builder:
        try:
            fault = builder.communicate()[0].strip()
        finally:
            builder.terminate()
    if builder.returncode:
        raise GradeError(fault or f"{course.root}: building the bank crashed.")


def _store(path: Path, content: Struct) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds hidden cases.
    except OSError as error:
        raise GradeError(
            f"{path.parent}: cannot keep banks here ({error.strerror}). "
            "Set GRADEWRIGHT_CACHE to a folder that you can write to."
        ) from error
    write_atomically(path, bank.dumps(content))


def _path(name: str, parts: list[bytes]) -> Path:
    return folder() / f"{name}-{digest([package_files.version(*_BUILDER), *parts])}.bank"


def _read(path: Path) -> bytes:
    """What a file holds, or the names in a folder."""
    try:
        if path.is_dir():
            return "/".join(sorted(entry.name for entry in path.iterdir())).encode(errors="replace")
        return path.read_bytes()
    except OSError:
        return b""  # Optional, or the builder will say what is missing.
