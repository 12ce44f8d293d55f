"""The job that marks some students, on this machine or another: data in, files out."""

from msgspec import Struct

from graders import bank as banks
from graders import package_files
from graders.bank import Bank
from graders.classroom import overrides
from graders.classroom.overrides import Override
from graders.errors import GradeError
from graders.grading import grade
from graders.report import as_json, html
from graders.result import Result
from graders.submission.files import Submission
from graders.worker.scratch import require_confinement


class Terms(Struct):
    """What all jobs of a run share."""

    bank: bytes
    digest: str
    grader: str
    disposable: bool


class Paper(Struct):
    folder: str
    submission: Submission
    overrides: list[Override]
    fingerprint: str


class Marked(Struct):
    folder: str
    result: bytes
    report: bytes


_loaded: dict[str, Bank] = {}


def mark_batch(terms: Terms, papers: list[Paper]) -> list[Marked]:
    if terms.grader != package_files.version():
        raise GradeError("A Dask worker has another Gradewright. Install the same one everywhere.")
    require_confinement(terms.disposable)
    if (bank := _loaded.get(terms.digest)) is None:
        _loaded.clear()
        bank = _loaded[terms.digest] = banks.loads(terms.bank, "the bank")
    return [_mark(bank, paper) for paper in papers]


def rendered(folder: str, result: Result) -> Marked:
    return Marked(folder, as_json(result).encode(), html.render(result).encode())


def _mark(bank: Bank, paper: Paper) -> Marked:
    result = grade(bank, paper.submission, figures=True)
    overrides.apply(paper.overrides, result)
    result.fingerprint = "" if result.has_error else paper.fingerprint  # An error is tried again.
    return rendered(paper.folder, result)
