"""Marks a batch of students. It takes and gives plain data, so it can run on another machine."""

from msgspec import Struct
from msgspec.structs import replace

from graders.classroom import overrides
from graders.classroom.overrides import Override
from graders.errors import GradeError
from graders.grading import grade
from graders.model import bank as banks
from graders.model.bank import Bank
from graders.model.result import Result
from graders.report import as_json, html
from graders.runner.machine import advice_after_a_kill
from graders.runner.scratch import require_confinement
from graders.submission.files import Submission
from graders.submission.unreadable import unreadable_parts
from graders.system import package_files


class Settings(Struct):
    """What every batch of a run needs, sent once."""

    bank: bytes
    bank_key: str  # Tells a process whether it has decoded this bank already.
    grader_version: str
    disposable: bool


class Job(Struct):
    """One student's work, ready to be sent off for marking."""

    folder: str
    submission: Submission
    overrides: list[Override]
    fingerprint: str  # Changes whenever the result could.


class StudentOutput(Struct):
    """The contents of one student's result.json and report.html."""

    folder: str
    result: bytes
    report: bytes


_decoded_banks: dict[str, Bank] = {}


def mark_batch(settings: Settings, jobs: list[Job]) -> list[StudentOutput]:
    if settings.grader_version != package_files.version():
        raise GradeError("A Dask worker has another Gradewright. Install the same one everywhere.")
    require_confinement(settings.disposable)
    if (bank := _decoded_banks.get(settings.bank_key)) is None:
        _decoded_banks.clear()
        bank = _decoded_banks[settings.bank_key] = banks.loads(settings.bank, "the bank")
    return [_mark(bank, job) for job in jobs]


def render_output(folder: str, result: Result) -> StudentOutput:
    return StudentOutput(folder, as_json(result).encode(), html.render(result).encode())


def output_for_lost_process(bank: Bank, job: Job) -> StudentOutput:
    """Gives an `error` to a student whose marking process died. Their files are left unread."""
    # Nothing runs here, and the course's packages may be only on the cluster.
    exercises = [replace(exercise, requires=[]) for exercise in bank.exercises]
    result = grade(replace(bank, exercises=exercises), Submission(job.submission.name, {}))
    result.exercises = [
        replace(exercise, status="error", score=None, losses=[]) for exercise in result.exercises
    ]
    result.notes = [f"The process that marked this work was killed. {advice_after_a_kill()}"]
    return render_output(job.folder, result)


def _mark(bank: Bank, job: Job) -> StudentOutput:
    result = grade(bank, job.submission, figures=True)
    result.unreadable = unreadable_parts(job.submission)
    overrides.apply(job.overrides, result)
    result.fingerprint = "" if result.has_error else job.fingerprint  # An error is tried again.
    return render_output(job.folder, result)
