"""Time Gradewright beside check50, pytest with Hypothesis, nbgrader and otter-grader.

Each tool is installed in a scratch environment and marks the same answers to the seven core
exercises. The tools take turns, so that a machine's drift touches them all alike.
"""

import argparse
import getpass
import platform
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median

from peer_suites.adapters import ANSWERS, TOOLS, Gradewright, Tool
from peer_suites.asserts import EXERCISES
from peer_suites.environment import CORES, BenchmarkError, Environment, Job
from sample_class import write_class

# Fills a folder with students, and returns the exercise that each has wrong, if any.
WriteStudents = Callable[[Path], dict[str, str | None]]


@dataclass
class Row:
    name: str
    measure: Callable[[], float]
    cases: int | None = None
    students: int | None = None
    samples: list[float] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return median(self.samples)


def main() -> None:
    options = parse_options()
    scratch = options.scratch.resolve()
    scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="run-", dir=scratch) as folder:
        work = Path(folder)
        tools = [install(name, scratch, work) for name in TOOLS if name in options.tools]
        floor = Row("import numpy", partial(time_floor, tools[0].environment, work))
        singles, classes = [], []
        for tool in tools:
            progress(f"Warming up {tool.name}")
            cases = tool.set_up()
            single = Row(tool.name, partial(time_marking, tool, write_answers, work), cases, 1)
            single.measure()
            singles.append(single)
            if tool.class_size and not options.skip_class:
                write = partial(write_class, count=tool.class_size)
                measure = partial(time_marking, tool, write, work)
                classes.append(Row(tool.name, measure, cases, tool.class_size))
        take_turns("One submission", [floor, *singles], options.rounds)
        take_turns("A class", classes, options.class_rounds)
    print_table(floor, singles, classes)
    print_conditions(tools, singles, classes)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tools", nargs="+", choices=TOOLS, default=list(TOOLS), help="default: all of them"
    )
    parser.add_argument("--skip-class", action="store_true", help="time one submission only")
    parser.add_argument("--rounds", type=positive, default=7, help="for one submission; default: 7")
    parser.add_argument("--class-rounds", type=positive, default=3, help="for a class; default: 3")
    parser.add_argument(
        "--scratch",
        type=Path,
        metavar="DIR",
        default=Path(tempfile.gettempdir(), f"gradewright-peers-{getpass.getuser()}"),
        help="keeps the environments between runs; default: %(default)s",
    )
    return parser.parse_args()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def install(name: str, scratch: Path, work: Path) -> Tool:
    progress(f"Installing {name}")
    tool = TOOLS[name](Environment(scratch / "envs" / name), work / name)
    tool.home.mkdir()
    tool.environment.install(["numpy", *tool.requirements()])
    return tool


def write_answers(folder: Path) -> dict[str, str | None]:
    (folder / "student").mkdir(parents=True)
    shutil.copy(ANSWERS, folder / "student")
    return {"student": None}


def time_floor(environment: Environment, work: Path) -> float:
    seconds, _ = environment.time([Job(["python", "-c", "import numpy"], work)])
    return seconds


def time_marking(tool: Tool, write_students: WriteStudents, work: Path) -> float:
    """Seconds per submission, provided that every verdict is right."""
    # New folders every time, so that no tool can reuse an earlier round's results.
    folder = Path(tempfile.mkdtemp(dir=work), "submissions")
    wrong_in = write_students(folder)
    students = [folder / name for name in wrong_in]
    seconds, verdicts = tool.mark(students, Path(tempfile.mkdtemp(dir=work)))
    for (student, wrong), passed in zip(wrong_in.items(), verdicts, strict=True):
        if misjudged := passed ^ (EXERCISES - {wrong}):
            raise BenchmarkError(
                f"{tool.name} misjudged {', '.join(sorted(misjudged))} for {student}, "
                f"whose wrong exercise is: {wrong or 'none'}"
            )
    return seconds / len(students)


def take_turns(title: str, rows: list[Row], rounds: int) -> None:
    for number in range(1, rounds + 1):
        for row in rows:
            row.samples.append(row.measure())
            progress(f"{title}, round {number} of {rounds}: {row.name} {row.samples[-1]:.4f} s")


def print_table(floor: Row, singles: list[Row], classes: list[Row]) -> None:
    line = "| {:<12} | {:>11} | {:>9} | {:>12} | {:>7} | {:>13} |".format
    print(line("Tool", "Submissions", "Cases run", "Seconds each", "x floor", "x Gradewright"))
    print(line("-" * 12, *("-" * (width - 1) + ":" for width in (11, 9, 12, 7, 13))))
    for rows in ([floor, *singles], classes):
        ours = next((row for row in rows if row.name == Gradewright.name), None)
        for row in rows:
            counts = (row.students or "", row.cases or "")
            to_floor = f"{row.seconds / floor.seconds:.2f}"
            to_ours = f"{row.seconds / ours.seconds:.2f}" if ours else ""
            print(line(row.name, *counts, f"{row.seconds:.4f}", to_floor, to_ours))


def print_conditions(tools: list[Tool], singles: list[Row], classes: list[Row]) -> None:
    for_class = f" and {len(classes[0].samples)} for a class" if classes else ""
    print(f"\nMedian wall times; rounds: {len(singles[0].samples)} for one submission{for_class}.")
    print(f"{processor()}, {CORES} cores, {platform.system()} {platform.machine()}")
    for tool in tools:
        versions = tool.environment.versions()
        packages = ", ".join(f"{name} {versions[name]}" for name in (*tool.packages, "numpy"))
        python = tool.environment.run(Job(["python", "--version"], tool.environment.folder))
        print(f"{packages}, {python.strip()}")


def processor() -> str:
    # On Linux, platform.processor() gives at most the architecture.
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    return model[1] if model else platform.processor() or "Unknown processor"


def progress(message: str) -> None:
    print(message, file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
