"""Grades the labelled submissions: right answers failed, wrong ones passed, mistakes diagnosed.

Given a folder, it measures the real students' programs in it, as real_programs.py describes.
"""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

import real_programs
from graders.course import cache
from graders.course.folder import Course
from graders.grading import grade
from graders.model.bank import Bank
from graders.model.result import ExerciseResult
from graders.submission.files import Submission

LABELLED = Path(__file__).parents[1] / "tests" / "data" / "submissions"


class Sample(msgspec.Struct):
    id: str
    exercise: str
    verdict: str
    kind: str
    code: str


def samples(path: Path) -> list[Sample]:
    return msgspec.yaml.decode(path.read_bytes(), type=list[Sample])


def reseeded_bank(seed: int, only: tuple[str, ...] = ()) -> Bank:
    """The built-in course's bank, with other public and hidden cases unless `seed` is 0."""
    builtin = Course.builtin()
    if not seed:
        return cache.load_bank(builtin, only)
    with tempfile.TemporaryDirectory() as folder:
        course = Course(Path(folder))
        shutil.copytree(builtin.exercises, course.exercises)
        shutil.copytree(builtin.reference, course.reference)
        course.outline.write_bytes(course.outline.read_bytes() + b"seed: %d\n" % seed)
        course.secret_seed.write_text(f"secret {seed}")
        return cache.load_bank(course, only)


def marks(bank: Bank, labelled: list[Sample]) -> Iterator[tuple[Sample, ExerciseResult]]:
    ids = {exercise.id for exercise in bank.exercises}
    for sample in (each for each in labelled if each.exercise in ids):
        submission = Submission(sample.id, {f"{sample.exercise}.py": sample.code.encode()})
        yield sample, grade(bank.only([sample.exercise]), submission).exercises[0]


def is_misjudged(sample: Sample, result: ExerciseResult) -> bool:
    has_full_marks = result.score == result.max_score
    return result.status == "error" or has_full_marks != (sample.verdict == "right")


def without_known_mistakes(bank: Bank) -> Bank:
    """The bank with neither known mistakes nor locating, which leaves the general patterns."""
    plain = [replace(each, mistakes={}, locate=False) for each in bank.exercises]
    return replace(bank, exercises=plain)


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--seeds", default=1, help="How many banks to try.")
@click.option("--only", multiple=True, help="An exercise or assignment.")
@click.option("--diagnoses", is_flag=True, help="List each diagnosis beside the true cause.")
@click.option("--read", default=0, help="With a folder: print the feedback on this many programs.")
def main(
    files: tuple[Path, ...], seeds: int, only: tuple[str, ...], diagnoses: bool, read: int
) -> None:
    if files and files[0].is_dir():
        real_programs.report(files[0], read)
        return
    banks = [reseeded_bank(seed, only) for seed in range(seeds)]
    rows = [("", "right failed", "wrong passed", "diagnosed", "by patterns alone")]
    for path in files or sorted(LABELLED.glob("*.yaml")):
        labelled = samples(path)
        graded = [pair for bank in banks for pair in marks(bank, labelled)]
        wrong = [sample for sample in labelled if sample.verdict == "wrong"]
        unaided = [pair for bank in banks for pair in marks(without_known_mistakes(bank), wrong)]
        for sample, result in graded:
            if is_misjudged(sample, result):
                click.echo(f"Misjudged: {sample.id}. {result.failure or ''}")
        for sample, result in (graded + unaided) * diagnoses:
            if sample.verdict == "wrong":
                click.echo(f"{sample.id} ({sample.kind})\n    {result.diagnosis}")
        by_verdict = [
            [is_misjudged(sample, result) for sample, result in graded if sample.verdict == verdict]
            for verdict in ("right", "wrong")
        ]
        named = [
            [bool(result.diagnosis) for sample, result in pairs if sample.verdict == "wrong"]
            for pairs in (graded, unaided)
        ]
        right_failed, wrong_passed, diagnosed, alone = map(_share, by_verdict + named)
        rows.append((path.name, right_failed, wrong_passed, diagnosed, alone))
    for row in rows:
        click.echo("".join(f"{cell:20}" for cell in row).rstrip())


def _share(flags: list[bool]) -> str:
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / (len(flags) or 1):.0%})"


if __name__ == "__main__":
    main()
