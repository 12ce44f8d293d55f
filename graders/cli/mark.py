"""`grade [SUBMISSION]`."""

from collections.abc import Iterable
from pathlib import Path

import click

from graders import report, workspace
from graders.cli import COMMANDS, options
from graders.errors import GradeError, closest
from graders.grading import grade
from graders.model.result import Result
from graders.report import terminal
from graders.storage import write_atomically
from graders.submission import files

_OTHER_COMMANDS = """\b
For students:     start, show, watch, debug, explore
For instructors:  new, verify, release, pack, class, pr
Each has its own --help. With --debug, any of them prints the traceback of an error.
"""


@click.command(epilog=_OTHER_COMMANDS)
@options.submission
@options.course
@options.bank
@options.only
@options.reports
@click.option("--staff", is_flag=True, help="Show the inputs of failed hidden checks too.")
@options.fail_under
@click.version_option(package_name="gradewright")
def grade_command(
    submission: Path | None,
    course: Path | None,
    bank_file: Path | None,
    only: tuple[str, ...],
    reports: tuple[Path, ...],
    staff: bool,
    fail_under: float,
) -> int:
    """Grade a folder, .py, .ipynb or .zip. Default: the answers in this folder."""
    if submission and str(submission).isidentifier() and not submission.exists():
        command = closest(str(submission), COMMANDS, 0.75)
        meant = f"grade {command}" if command else f"grade --only {submission}"
        raise GradeError(f"{submission}: there is no such file or command. Did you mean `{meant}`?")
    for path in reports:
        report.renderer(path)  # Refuses a wrong name before the work is done.
    answers = files.read(submission or workspace.default_answers())
    bank = workspace.find_bank(course, bank_file, only)
    steps = any(path.suffix.lower() == ".md" for path in reports)
    result = grade(bank, answers, staff=staff, figures=wants_figures(reports), steps=steps)
    return publish(result, reports, fail_under)


def wants_figures(reports: Iterable[Path]) -> bool:
    return any(path.suffix.lower() == ".html" for path in reports)


def publish(result: Result, reports: Iterable[Path], fail_under: float) -> int:
    """Prints the result, writes its reports and gives the exit status."""
    click.echo(terminal.render(result))
    for path in reports:
        write_atomically(path, report.renderer(path)(result))
    return 2 if result.has_error else int(result.percent < fail_under)
