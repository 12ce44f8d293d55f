"""Reports a result in GitHub Actions: a job summary, and annotations on the student's lines."""

from collections.abc import Iterator
from pathlib import Path

from graders.model.result import Result
from graders.report import markdown, wording
from graders.report.terminal import safe

SUMMARY_BYTES = 1_000_000
MAX_ANNOTATIONS = 10  # Of each level. GitHub drops the rest.
MAX_MESSAGE = 3000


def write_summary(result: Result, path: Path) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(markdown.render(result, SUMMARY_BYTES - file.tell()))


def annotations(result: Result, folder: str) -> Iterator[str]:
    """Lines that, when printed, make GitHub show each failure beside the code in `folder`."""
    failed = [exercise for exercise in result.exercises if exercise.status == "failed"]
    for exercise in failed[:MAX_ANNOTATIONS]:
        failure, place = exercise.failure, {"title": f"{exercise.id}: {wording.score(exercise)}"}
        if failure and failure.line:
            line = 1 if failure.line.cell else failure.line.number
            place = {"file": folder + failure.line.file, "line": str(line)} | place
        elif exercise.file:  # No line is suspected, so it stands on the file as a whole.
            place = {"file": folder + exercise.file} | place
        lines = wording.advice(exercise)
        if failure:
            lines += [f"{label}: {text}" for label, text in wording.facts(failure)]
            places = wording.places(failure, wording.proved(exercise))
            lines += [
                f"{label}: {line}: {line.text}"
                for label, line in places
                if line != failure.line or line.cell  # A notebook's lines cannot be pointed at.
            ]
        yield _workflow_command("error", place, lines)
    for note in result.notes[:MAX_ANNOTATIONS]:
        yield _workflow_command("warning", {"title": "Note"}, [note])


def _workflow_command(level: str, place: dict[str, str], lines: list[str]) -> str:
    properties = ",".join(
        f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in place.items()
    )
    return f"::{level} {properties}::{'%0A'.join(map(_escaped, lines))[:MAX_MESSAGE]}"


def _escaped(text: str) -> str:
    return safe(text).replace("%", "%25")
