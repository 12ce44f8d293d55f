"""How to set up each grader, time it on a folder of students, and read its verdicts."""

import json
import re
import shutil
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from sample_class import FILE_NAME

from .asserts import ASSERT_COUNT, EXAMPLES, EXERCISES, assert_lines
from .environment import CORES, BenchmarkError, Environment, Job

HERE = Path(__file__).resolve().parent
ANSWERS = HERE / FILE_NAME
CHECKOUT = HERE.parents[1]

# Seconds taken, and the exercises that each student passed, in the order they were given.
Marking = tuple[float, list[set[str]]]


class Tool(ABC):
    name: str
    packages: tuple[str, ...]
    class_size = 0  # 0 keeps a tool out of the class comparison

    def __init__(self, environment: Environment, home: Path) -> None:
        self.environment = environment
        self.home = home

    def requirements(self) -> tuple[str, ...]:
        return self.packages

    @abstractmethod
    def set_up(self) -> int:
        """Do the instructor's one-off work in `home`. Returns the cases that a submission meets."""

    @abstractmethod
    def mark(self, students: list[Path], work: Path) -> Marking:
        """Mark sibling folders that each hold an answers file. `work` is a new, empty folder."""


class Gradewright(Tool):
    name = "gradewright"
    packages = ("gradewright",)
    class_size = 300

    def requirements(self) -> tuple[str, ...]:
        # By path only: on an index, the name could be anyone's.
        return (str(CHECKOUT),)

    def set_up(self) -> int:
        shutil.copy(ANSWERS, self.home)
        report = self.home / "r.json"
        self.environment.run(self._grade(self.home, FILE_NAME, "--report", report))
        if self._passed(report) != EXERCISES:
            raise BenchmarkError(f"gradewright passed only {sorted(self._passed(report))}")
        return sum(check["cases"] for item in self._exercises(report) for check in item["checks"])

    def mark(self, students: list[Path], work: Path) -> Marking:
        if len(students) == 1:
            # Any status but 0 is an error here, and 0 means full marks.
            seconds, _ = self.environment.time([self._grade(students[0], FILE_NAME)])
            return seconds, [set(EXERCISES)]
        out = work / "out"
        job = self._grade(work, "class", students[0].parent, "--out", out, "--jobs", str(CORES))
        seconds, _ = self.environment.time([job])
        return seconds, [self._passed(out / "students" / s.name / "result.json") for s in students]

    def _grade(self, cwd: Path, *arguments: str | Path) -> Job:
        cache = {"GRADEWRIGHT_CACHE": str(self.home / "cache")}
        return Job(["grade", *arguments, "--only", "core"], cwd, cache)

    def _exercises(self, report: Path) -> Any:
        return json.loads(report.read_bytes())["exercises"]

    def _passed(self, report: Path) -> set[str]:
        return {item["id"] for item in self._exercises(report) if item["status"] == "passed"}


class Check50(Tool):
    name = "check50"
    packages = ("check50",)
    class_size = 300

    def set_up(self) -> int:
        # NumPy is imported at the top, so once, before check50 forks its workers.
        lines = ["import check50", "import check50.py", "import numpy as np"]
        for exercise in EXAMPLES:
            load = f"{exercise} = check50.py.import_({FILE_NAME!r}).{exercise}"
            body = [f'"""{exercise}"""', load, *assert_lines(exercise)]
            lines += ["@check50.check()", *_function(f"check_{exercise}()", body)]
        _write(self.home / "__init__.py", lines)
        _write(self.home / ".cs50.yaml", ["check50: true"])
        return ASSERT_COUNT

    def mark(self, students: list[Path], work: Path) -> Marking:
        # --dev is the offline form, and JSON alone skips rendering the default HTML page.
        command: list[str | Path] = ["check50", "--dev", self.home, "--output", "json"]
        # Checks this short gain nothing from a pool, and a class fills the cores anyway.
        variables = {"CHECK50_WORKERS": "1"}
        seconds, outputs = self.environment.time(
            [Job(command, student, variables, statuses=(0, 1)) for student in students]
        )
        return seconds, [self._passed(output) for output in outputs]

    def _passed(self, output: str) -> set[str]:
        if '"results"' not in output:
            raise BenchmarkError(f"check50 gave no results:\n{output}")
        return {check["description"] for check in json.loads(output)["results"] if check["passed"]}


class Pytest(Tool):
    name = "pytest"
    packages = ("pytest", "hypothesis")

    def set_up(self) -> int:
        # A copy, so that pytest finds none of this project's settings.
        shutil.copy(HERE / "properties.py", self.home)
        shutil.copy(ANSWERS, self.home)
        output = self.environment.run(self._pytest(self.home, "--hypothesis-show-statistics"))
        (self.home / FILE_NAME).unlink()  # it would shadow the student's
        return sum(map(int, re.findall(r"(\d+) passing", output)))

    def mark(self, students: list[Path], work: Path) -> Marking:
        seconds, outputs = self.environment.time([self._pytest(s, "-rp") for s in students])
        return seconds, [
            {name for name in EXERCISES if len(re.findall(rf"PASSED .*::test_{name}_", out)) == 3}
            for out in outputs
        ]

    def _pytest(self, cwd: Path, option: str) -> Job:
        suite = self.home / "properties.py"
        # `python -m` puts the student's folder on the import path.
        command: list[str | Path] = ["python", "-m", "pytest", "-qp", "no:cacheprovider"]
        storage = {"HYPOTHESIS_STORAGE_DIRECTORY": str(self.home / "storage")}
        return Job([*command, option, suite], cwd, storage, statuses=(0, 1))


class Nbgrader(Tool):
    name = "nbgrader"
    packages = ("nbgrader",)
    class_size = 30  # enough to spread its start-up thin

    # Its Python API takes both steps in one process; its two commands would import it twice.
    SCRIPT = """
from nbgrader.apps import NbGraderAPI
api = NbGraderAPI()
for step in (api.autograde, api.generate_feedback):
    outcome = step("core", "*")
    assert outcome["success"], outcome
"""

    def set_up(self) -> int:
        self._write_notebook(self.home / "source" / "core", ANSWERS)
        self.environment.run(Job(["nbgrader", "generate_assignment", "core"], self.home))
        return ASSERT_COUNT

    def mark(self, students: list[Path], work: Path) -> Marking:
        # nbgrader marks one student at a time into SQLite, so each core gets a copy of the course.
        courses = [work / f"course{number}" for number in range(min(CORES, len(students)))]
        for number, course in enumerate(courses):
            shutil.copytree(self.home, course)
            for student in students[number :: len(courses)]:
                submitted = course / "submitted" / student.name / "core"
                self._write_notebook(submitted, student / FILE_NAME)
        seconds, _ = self.environment.time(
            [Job(["python", "-c", self.SCRIPT], course) for course in courses]
        )
        return seconds, [self._passed(work, student.name) for student in students]

    def _passed(self, work: Path, student: str) -> set[str]:
        pages = work.glob(f"*/feedback/{student}/core/*.html")
        text = "".join(page.read_text(encoding="utf-8") for page in pages)
        return set(re.findall(r'href="#(\w+)">Test cell</a> \(Score: 1\.0 / 1\.0\)', text))

    def _write_notebook(self, folder: Path, answers: Path) -> None:
        cells = [self._cell("answers", answers.read_text(encoding="utf-8"), is_test=False)]
        cells += [
            self._cell(name, "\n".join(assert_lines(name)), is_test=True) for name in EXAMPLES
        ]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = {
            "nbformat": 4,
            "nbformat_minor": 5,
            "metadata": {"kernelspec": kernel},
            "cells": cells,
        }
        _write(folder / "core.ipynb", [json.dumps(notebook)])

    def _cell(self, name: str, source: str, *, is_test: bool) -> dict[str, object]:
        role = {"grade": is_test, "locked": is_test, "solution": not is_test}
        points = {"points": 1} if is_test else {}
        return {
            "id": name,
            "cell_type": "code",
            "source": source,
            "outputs": [],
            "execution_count": None,
            "metadata": {"nbgrader": {"schema_version": 3, "grade_id": name, **role, **points}},
        }


class Otter(Tool):
    name = "otter"
    packages = ("otter-grader", "ipykernel")  # it needs a kernel, but does not install one

    def set_up(self) -> int:
        for exercise in EXAMPLES:
            header = ["from otter.test_files import test_case", "OK_FORMAT = False"]
            test = _function(f"test(np, {exercise})", assert_lines(exercise))
            lines = [*header, f"name = {exercise!r}", "@test_case()", *test]
            _write(self.home / "tests" / f"{exercise}.py", lines)
        return ASSERT_COUNT

    def mark(self, students: list[Path], work: Path) -> Marking:
        # `otter check` runs the same tests as `otter run`, in about half the time.
        command: list[str | Path] = ["otter", "check", FILE_NAME, "-t", self.home / "tests"]
        seconds, outputs = self.environment.time([Job(command, student) for student in students])
        return seconds, [self._passed(output) for output in outputs]

    def _passed(self, output: str) -> set[str]:
        if output.strip() == "All tests passed!":
            return set(EXERCISES)
        return set(re.findall(r"(\w+) results: All test cases passed!", output))


TOOLS: dict[str, type[Tool]] = {
    tool.name: tool for tool in (Gradewright, Check50, Pytest, Nbgrader, Otter)
}


def _function(signature: str, body: list[str]) -> list[str]:
    return [f"def {signature}:", *(f"    {line}" for line in body)]


def _write(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
