"""Sorts a download into one hand-in for each student. No file is read yet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator
from pathlib import Path

import yaml
from msgspec import Struct

from graders.errors import GradeError
from graders.submission.files import (
    MOST_BYTES,
    Member,
    folder_members,
    is_clutter,
    original,
    read_member,
    suffix,
    zip_members,
)

MAX_FILES = 2_000_000
MAX_BYTES = 50 << 30
_GRADESCOPE_INDEX = "submission_metadata.yml"
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?P<upload>\d+)_(?P<file>.+)")
_CANVAS_ENTRY = re.compile(r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<file>(text|link)\.html)")
_CANVAS_IDS = re.compile(r"(?=_(?P<late>LATE_)?(?P<id>\d+)_(?P<upload>\d+)_(?P<file>.+))")


class Handin(Struct, kw_only=True):
    name: str
    platform: str = ""  # "canvas", "moodle" or "gradescope"
    id: str = ""  # The platform's.
    email: str = ""
    late: bool = False
    members: list[Member] = []
    notes: list[str] = []


def handins(path: Path, exercises: Container[str]) -> list[Handin]:
    members = _unwrapped(_members(path), exercises)
    groups: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        top, slash, _ = member.path.partition("/")
        groups[top + slash].append(member)
    index = groups.pop(_GRADESCOPE_INDEX, None)
    submitters = _gradescope_submitters(index[0]) if index else {}
    found: dict[object, Handin] = {}
    for top in sorted(groups, key=_upload_order):
        for key, handin in _identified(top, groups[top], submitters):
            if key in found:
                _join(found[key], handin, exercises)
            else:
                found[key] = handin
    for top in submitters.keys() - {top.rstrip("/") for top in groups}:
        found |= _identified(f"{top}/", [], submitters)
    if not found:
        raise GradeError(
            f"{path}: there is no submission in it. Give the folder or zip of the class."
        )
    return list(found.values())


def _members(path: Path) -> list[Member]:
    if not path.exists():
        raise GradeError(f"{path}: there is no such folder or zip.")
    members = list(folder_members(path)) if path.is_dir() else zip_members(path, str(path))
    if len(members) > MAX_FILES or sum(member.size for member in members) > MAX_BYTES:
        raise GradeError(
            f"{path}: holds more than {MAX_FILES} files or {MAX_BYTES >> 30} GB. Mark it in parts."
        )
    system_files = ("Thumbs.db", "desktop.ini")
    return [each for each in members if not is_clutter(each.path) and each.path not in system_files]


def _unwrapped(members: list[Member], exercises: Container[str]) -> list[Member]:
    """Without any folders around the whole class. A class of one keeps its folder."""
    for _ in range(5):
        tops = {member.path.partition("/")[:2] for member in members}
        top, slash = next(iter(tops)) if len(tops) == 1 else ("", "")
        if slash:
            inside = _below(members, f"{top}/")
        elif suffix(top) == ".zip" and not _platform_file(top):
            inside = zip_members(read_member(members[0]), top)
            inside = [member for member in inside if not is_clutter(member.path)]
        else:
            break
        names = {original(member.path.partition("/")[0])[0] for member in inside}
        stems = {name.rpartition(".")[0] for name in names if suffix(name) in MOST_BYTES}
        has_answers = "exercises" in names or any(stem in exercises for stem in stems)
        is_one_file = len(names) == len(stems) == 1 and not _platform_file(*names)
        if not inside or has_answers or is_one_file or _MOODLE.fullmatch(top):
            break
        members = inside
    return members


def _below(members: list[Member], folder: str) -> list[Member]:
    inside = (each for each in members if each.path != folder)
    return [each._replace(path=each.path.removeprefix(folder)) for each in inside]


def _platform_file(name: str) -> dict[str, str] | None:
    """The parts of a name that Moodle or Canvas made."""
    if found := _MOODLE.fullmatch(name):
        return found.groupdict() | {"platform": "moodle"}
    if found := _CANVAS_ANONYMOUS.fullmatch(name) or _CANVAS_ENTRY.fullmatch(name):
        return found.groupdict("") | {"platform": "canvas"}
    # Names and files can hold numbers too (`team_1`, `2_mse.py`), but Canvas's ids are longer.
    splits = [found for found in _CANVAS_IDS.finditer(name) if found.start()]
    if found := max(
        splits, key=lambda each: min(map(len, each.group("id", "upload"))), default=None
    ):
        return found.groupdict("") | {"platform": "canvas", "name": name[: found.start()]}
    return None


def _upload_order(top: str) -> tuple[int, str]:
    return int((_platform_file(top) or {}).get("upload", 0)), top


def _identified(
    top: str, members: list[Member], submitters: dict[str, list[dict[str, str]]]
) -> Iterator[tuple[object, Handin]]:
    """Whose one file or folder is: hand-ins, each under a key that tells students apart."""
    name, is_folder = unicodedata.normalize("NFC", top.rstrip("/")), top.endswith("/")
    members = _below(members, top) if is_folder else members
    parts = _platform_file(name)
    if people := submitters.get(name):
        for at, person in enumerate(people):
            yield (
                (top, at),
                Handin(
                    name=person.get(":name") or name,
                    platform="gradescope",
                    id=person.get(":sid", ""),
                    email=person.get(":email", ""),
                    members=members,
                    notes=[f"Group submission {name}."] * (len(people) > 1),
                ),
            )
    elif parts and (parts["platform"] == "moodle" or not is_folder):
        handin = Handin(
            name=parts["name"],
            platform=parts["platform"],
            id=parts.get("id", ""),
            late=bool(parts.get("late")),
            members=members
            if is_folder
            else [each._replace(path=parts["file"]) for each in members],
        )
        yield (handin.platform, handin.name, handin.id), handin
    else:
        is_code = not is_folder and suffix(name) in MOST_BYTES
        yield top, Handin(name=name.rpartition(".")[0] if is_code else name, members=members)


def _join(earlier: Handin, later: Handin, exercises: Container[str]) -> None:
    """Adds a student's later upload, which replaces an earlier version of the same file."""
    earlier.late |= later.late
    for new in later.members:
        name = original(new.path)[0]
        for old in [old for old in earlier.members if original(old.path)[0] == name]:
            # `part-1.py` and `part-2.py` are two files, unless `part` is an exercise.
            if (
                {old.path, new.path} & {name}
                or old.path == new.path
                or Path(name).stem in exercises
            ):
                earlier.members.remove(old)
                earlier.notes.append(f"{new.path} replaces the earlier {old.path}.")
        earlier.members.append(new)


def _gradescope_submitters(index: Member) -> dict[str, list[dict[str, str]]]:
    try:
        entries = yaml.load(read_member(index), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return {
            folder: [
                {key: str(value) for key, value in each.items()} for each in entry[":submitters"]
            ]
            for folder, entry in entries.items()
        }
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise GradeError(
            f"{_GRADESCOPE_INDEX}: cannot find each submission's `:submitters` in it. "
            "Export the submissions again, or delete it to name students by folder."
        ) from error
