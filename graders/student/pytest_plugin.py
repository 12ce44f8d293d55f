"""Makes `pytest` list a course's checks. Every project loads this file, so it imports nothing."""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name == "course.bank":
        folder = file_path.parent
    elif file_path.parts[-2:] == ("exercises", "course.yaml"):
        folder = file_path.parents[1]
    else:
        return None
    # A course is code. One that merely lies further down could be part of a submission.
    is_named = any(map(parent.session.isinitpath, (folder, file_path.parent, file_path)))
    if not is_named or not (file_path.suffix == ".bank" or (folder / "reference").is_dir()):
        return None
    from graders.student.pytest_items import Checks

    return Checks.from_parent(parent, path=file_path)
