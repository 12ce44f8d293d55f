"""The report for a terminal. It needs no template engine, so that `grade` answers at once."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence

from click import style, unstyle

from graders.model.result import ExerciseResult, Failure, Line, Result
from graders.model.text import visible
from graders.report import wording

_MARKS = {"passed": ("ok  ", "green"), "failed": ("FAIL", "red"), "error": ("ERR ", "magenta")}
_INDENT = " " * 5
MAX_LISTED = 12


def render(result: Result) -> str:
    """With colours, which `click.echo` strips where they do not belong."""
    lines = [style(safe(f"{result.course}: {result.submission}"), bold=True), ""]
    attempted = [each for each in result.exercises if each.status != "not_attempted"]
    width = max((len(exercise.id) for exercise in attempted), default=0)
    for exercise in attempted:
        mark, colour = _MARKS[exercise.status]
        lines.append(
            f"{style(mark, fg=colour, bold=True)} {exercise.id:{width}}  {wording.score(exercise)}"
        )
        lines += [*body, ""] if (body := list(details(exercise))) else []
    if waiting := [each.id for each in result.exercises if each.status == "not_attempted"]:
        more = f" and {len(waiting) - MAX_LISTED} more" if waiting[MAX_LISTED:] else ""
        lines += _paragraph(f"Not attempted: {', '.join(waiting[:MAX_LISTED])}{more}.", "")
    if lines[-1]:
        lines.append("")
    for note in result.notes:
        lines += _paragraph(f"Note: {note}", "")
    lines.append(
        style(f"Score: {wording.score(result)}", bold=True) + f" ({wording.tally(result)})"
    )
    lines += _paragraph(wording.withheld(result), "")
    return "\n".join([*lines, _with_code(safe(wording.next_step(result)))])


def details(exercise: ExerciseResult) -> Iterator[str]:
    """What there is to say about one exercise, below its heading."""
    if exercise.failure:
        yield from evidence(exercise.failure, wording.proved(exercise))
    for text in wording.advice(exercise):
        yield from _paragraph(text, _INDENT, "yellow")
    for check in exercise.checks:
        if check.failure and check.hidden:
            yield from _paragraph(f"Hidden check '{check.name}', for staff:", _INDENT)
            yield from evidence(check.failure)
    yield from _credit(exercise)
    for note in exercise.notes:
        yield from _paragraph(f"Note: {note}", _INDENT)


def _credit(exercise: ExerciseResult) -> Iterator[str]:
    """The account of the points, dimmed so that the hint above it stands out."""
    for label, text in wording.account(exercise):
        for line in _paragraph(text, " " * (len(_INDENT) + 11)):
            yield style(f"{_INDENT}{label:8} | {unstyle(line).lstrip()}", dim=True)
            label = ""


def evidence(failure: Failure, proved: Sequence[Line] = ()) -> Iterator[str]:
    rows = [("check", failure.check), *wording.facts(failure)]
    rows += [(label, f"{line}: {line.text}") for label, line in wording.places(failure, proved)]
    for label, text in rows:
        for line in text.split("\n") if text else ():
            yield f"{_INDENT}{style(f'{label:8} |', dim=True)} {safe(line)}"
            label = ""
    yield from _paragraph(failure.difference, _INDENT)


def safe(text: str) -> str:
    """One line that neither a terminal nor a CI log will obey."""
    return visible(text).replace("\n", " ").replace("##[", "## [")


def _paragraph(text: str, indent: str, colour: str | None = None) -> list[str]:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    lines = textwrap.wrap(safe(text), width - len(indent), break_on_hyphens=False)
    # GitHub takes a line that starts with :: for a command.
    return [indent + style(re.sub(r"^(\s*:):", r"\1 :", line), fg=colour) for line in lines]


def _with_code(text: str) -> str:
    return re.sub(r"`[^`]+`", lambda found: style(found[0], fg="cyan"), text)
