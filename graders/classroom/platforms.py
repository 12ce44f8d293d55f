"""The names and the index that Canvas, Moodle and Gradescope put in their exports."""

import base64
import re
from collections.abc import Container, Iterable

import yaml
from msgspec import Struct

from graders.errors import GradeError

GRADESCOPE_INDEX = "submission_metadata.yml"
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>[^/]*)/?")
_CANVAS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?P<upload>\d+)_(?P<file>[^/]+)",
        r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<file>(text|link)\.html)",
        # Names can hold numbers too (`team_1`), but Canvas's ids are mostly longer.
        r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d{3,})_(?P<upload>\d{3,})_(?P<file>[^/]+)",
        r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<upload>\d+)_(?P<file>[^/]+)",
    )
]


class Label(Struct):
    """What a platform's name for a file or folder says."""

    platform: str
    name: str
    file: str
    id: str = ""
    late: str = ""
    upload: str = "0"


def label(name: str) -> Label | None:
    for platform, pattern in [("moodle", _MOODLE), *(("canvas", each) for each in _CANVAS)]:
        if found := pattern.fullmatch(name):
            return Label(platform, **found.groupdict(""))
    return None


def is_platform_name(name: str) -> bool:
    return label(name) is not None or re.fullmatch(r"submission_\d+/", name) is not None


def labels(names: Iterable[str], exercises: Container[str]) -> dict[str, Label]:
    """Leaves out names that only look like Canvas's, such as `hw_1_1001_alice.py`."""
    found = {name: each for name in names if (each := label(name))}
    canvas = [each for each in found.values() if each.platform == "canvas" and each.id]
    people = {(each.name, each.id) for each in canvas}
    is_shared = len({id for _, id in people}) < len(people)
    is_all_one = len(people) == 1 < len(canvas) and not any(
        each.file.split(".")[0] in exercises for each in canvas
    )
    if is_shared or is_all_one:
        return {name: each for name, each in found.items() if each.platform != "canvas"}
    return found


class _RubyLoader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Reads every value as text, whatever Ruby's tags say."""


for _tag in ("!binary", "tag:yaml.org,2002:binary"):  # How Ruby writes some accented names.
    _RubyLoader.add_constructor(
        _tag, lambda _, node: base64.b64decode(node.value).decode(errors="replace")
    )


def gradescope_submitters(index: bytes) -> dict[str, list[dict[str, str]]]:
    """By folder, with its slash."""
    try:
        return {
            f"{folder}/": [{key: str(each[key]) for key in each} for each in entry[":submitters"]]
            for folder, entry in yaml.load(index, _RubyLoader).items()
        }
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise GradeError(
            f"{GRADESCOPE_INDEX}: cannot find each submission's `:submitters` in it. "
            "Export the submissions again, or delete it to name students by folder."
        ) from error
