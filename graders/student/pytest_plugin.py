"""Makes `pytest` list a course's checks. Every project loads this file, so it imports nothing."""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_outline = file_path.parts[-2:] == ("exercises", "course.yaml")
    if file_path.name == "course.bank" or (
        is_outline and (file_path.parents[1] / "reference").is_dir()
    ):
        from graders.student.pytest_items import Checks

        return Checks.from_parent(parent, path=file_path)
    return None
