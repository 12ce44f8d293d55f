"""Measures fault locating on real students' programs. tools/accuracy.py runs it.

The programs are those of questions 1 and 3 in `data.zip` of github.com/githubhuyang/refactory, by
Yang Hu, Umair Z. Ahmed, Sergey Mechtaev, Ben Leong and Abhik Roychoudhury. None is kept here.
"""

import random
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
from msgspec import Struct
from msgspec.structs import replace

from graders import find_bank, grade
from graders.model.bank import Bank
from graders.model.result import ExerciseResult
from graders.report import terminal
from graders.submission.files import Submission

COURSE = Path(__file__).with_name("refactory-course")
EXERCISES = {"question_1": "search", "question_3": "remove_extras"}


class Program(Struct):
    exercise: str
    name: str
    code: str


def programs(folder: Path, verdict: str) -> Iterator[Program]:
    """The `wrong` or `correct` programs in the unpacked data, below the code they were given."""
    folder = folder / "data" if (folder / "data").is_dir() else folder
    for question, exercise in EXERCISES.items():
        given = folder / question / "code" / "global.py"
        top = f"{given.read_text().strip()}\n" if given.exists() else ""
        paths = sorted((folder / question / "code" / verdict).glob("*.py"))
        if not paths:
            raise click.UsageError(f"{folder} has no {question}/code/{verdict}. Unpack data.zip.")
        for path in paths:
            yield Program(exercise, path.stem, top + path.read_text(encoding="utf-8"))


def wrong_programs(folder: Path) -> Iterator[Program]:
    return programs(folder, "wrong")


def mark(bank: Bank, exercise: str, code: str) -> ExerciseResult:
    submission = Submission(exercise, {f"{exercise}.py": code.encode()})
    return grade(bank.only([exercise]), submission, staff=True).exercises[0]


def fresh_bank() -> Bank:
    """The same tasks on a thousand other cases each, without locating."""
    with tempfile.TemporaryDirectory() as folder:
        course = Path(shutil.copytree(COURSE, Path(folder, "course")))
        with (course / "exercises" / "course.yaml").open("a") as outline:
            outline.write("seed: 1\nlocate: false\n")
        for exercise in EXERCISES.values():
            hidden = course / "reference" / "hidden" / f"{exercise}.yaml"
            hidden.write_text("checks: [{name: fresh, cases: 800}]\n")
        (course / "reference" / "seed.txt").write_text("fresh")
        return find_bank(course)


def report(folder: Path, to_read: int) -> None:
    """Prints the figures, and the feedback on `to_read` programs that are chosen at random."""
    bank, fresh = find_bank(COURSE), fresh_bank()
    graded = [(each, mark(bank, each.exercise, each.code)) for each in wrong_programs(folder)]
    for program, result in random.Random(1).sample(graded, to_read):
        numbered = (f"{number:3} {line}" for number, line in enumerate(program.code.split("\n"), 1))
        feedback = terminal.details(replace(result, checks=[], losses=[]))
        click.echo("\n".join([f"# {program.name}", *numbered, *feedback, ""]))
    for exercise in EXERCISES.values():
        results = [result for program, result in graded if program.exercise == exercise]
        repairs = [result.repair.source for result in results if result.repair]
        overfitted = sum(mark(fresh, exercise, source).status != "passed" for source in repairs)
        click.echo(
            f"{exercise}: {len(results)} wrong programs, "
            f"{sum(result.status == 'passed' for result in results)} passed, "
            f"{sum(bool(result.diagnosis) for result in results)} with a hint, "
            f"{len(repairs)} located, of which {overfitted} repairs fail on fresh cases"
        )
