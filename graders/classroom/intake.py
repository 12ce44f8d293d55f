"""Sorts a download into one hand-in for each student."""

import unicodedata
from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from graders.classroom import layout, platforms
from graders.errors import GradeError
from graders.submission.files import MOST_BYTES, original, suffix
from graders.submission.members import Member, read_member


class Handin(Struct, kw_only=True):
    name: str
    platform: str = ""  # "canvas", "moodle" or "gradescope"
    id: str = ""  # The platform's.
    email: str = ""
    late: bool = False
    members: list[Member] = []
    notes: list[str] = []


def handins(path: Path, exercises: Collection[str]) -> list[Handin]:
    entries = layout.entries(path, exercises)
    found = _from_gradescope(entries)
    labels = platforms.labels(entries, exercises)
    for entry in sorted(entries.keys() - labels.keys()):
        name = entry.rpartition(".")[0] if suffix(entry) in MOST_BYTES else entry.rstrip("/")
        found.append(Handin(name=name, members=entries[entry]))
    by_student: dict[tuple[str, str, str], Handin] = {}
    for entry, label in sorted(labels.items(), key=lambda each: (int(each[1].upload), each[0])):
        blank = Handin(name=label.name, platform=label.platform, id=label.id)
        handin = by_student.setdefault((label.platform, label.name, label.id), blank)
        handin.late |= bool(label.late)
        for member in entries[entry]:
            _add(
                handin,
                member if entry.endswith("/") else member._replace(path=label.file),
                exercises,
            )
    found += by_student.values()
    if not found:
        raise GradeError(f"{path}: there is no submission in it. Give the class's folder or zip.")
    for handin in found:
        handin.name = unicodedata.normalize("NFC", handin.name)
    return found


def _from_gradescope(entries: layout.Entries) -> list[Handin]:
    """Takes out the entries that Gradescope's index names. A group gets a hand-in for each."""
    index = entries.pop(platforms.GRADESCOPE_INDEX, None)
    submitters = platforms.gradescope_submitters(read_member(index[0])) if index else {}
    found = []
    for folder, people in submitters.items():
        members = entries.pop(folder, []) if people else []
        found += [
            Handin(
                name=person.get(":name") or folder[:-1],
                platform="gradescope",
                id=person.get(":sid", ""),
                email=person.get(":email", ""),
                members=members,
                notes=[f"Group submission {folder[:-1]}."] if people[1:] else [],
            )
            for person in people
        ]
    return found


def _add(handin: Handin, new: Member, exercises: Collection[str]) -> None:
    """A later upload to Canvas replaces an earlier version of the same file."""
    name = original(new.path)[0]
    for old in handin.members[:] if handin.platform == "canvas" else []:
        # `part-1.py` and `part-2.py` are two files, unless `part` is an exercise.
        is_version = (
            name in (old.path, new.path) or old.path == new.path or Path(name).stem in exercises
        )
        if is_version and original(old.path)[0] == name:
            handin.members.remove(old)
            handin.notes.append(f"{new.path} replaces the earlier {old.path}.")
    handin.members.append(new)
