"""Times each way into Gradewright: on one exercise, the whole course, and a course of 200.

Run it with the Python of a regular, byte-compiled install. Times are in multiples of the floor,
`python -c "import numpy"`, which is measured in turn with them.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import click
import psutil

from sample_class import write_class

ROOT = Path(__file__).parents[1]
ANSWERS = ROOT / "tools/peer_suites/answers.py"
SAMPLE = ROOT / "docs/sample/answers.py"
SCRIPTS = Path(sys.executable).parent
FLOOR = [sys.executable, "-c", "import numpy"]
GRADE = str(SCRIPTS / "grade")
Timer = Callable[[], float]


def timer(*command: object, cwd: Path | None = None, **variables: str) -> Timer:
    def seconds() -> float:
        start = time.perf_counter()
        done = subprocess.run(
            list(map(str, command)), cwd=cwd, env=os.environ | variables, capture_output=True
        )
        if done.returncode > 1 or b"Traceback" in done.stderr:
            raise click.ClickException(f"{command} failed:\n{done.stdout + done.stderr!r}")
        return time.perf_counter() - start

    return seconds


def in_turn(timers: dict[str, Timer], rounds: int) -> None:
    timers = {"the floor": timer(*FLOOR)} | timers
    samples = [[measure() for measure in timers.values()] for _ in range(rounds)]
    medians = dict(zip(timers, map(median, zip(*samples, strict=True)), strict=True))
    for name, seconds in medians.items():
        click.echo(f"  {name:28}{seconds:9.3f} s{seconds / medians['the floor']:9.2f} x")


def peak_memory(*command: object) -> str:
    """Of the command's own process, and of it with its children, counting shared pages twice."""
    own = family = 0
    with psutil.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            try:
                sizes = [each.memory_info().rss for each in [process, *process.children(True)]]
            except psutil.Error:
                continue
            own, family = max(own, sizes[0]), max(family, sum(sizes))
            time.sleep(0.002 + (time.time() - process.create_time()) / 100)
    return f"{own >> 20} MB in the parent, {family >> 20} MB in all"


def the_seven(work: Path) -> None:
    click.echo("The seven core exercises")
    core = [GRADE, ANSWERS, "--only", "core"]
    in_turn(
        {"a cold build": lambda: timer(*core, GRADEWRIGHT_CACHE=tempfile.mkdtemp(dir=work))()}, 3
    )
    timer(*core)()
    unconfined = timer(*core, GRADEWRIGHT_WITHOUT="landlock,seccomp,setuid")
    failing = timer(GRADE, SAMPLE, "--only", "core")
    in_turn({"passing": timer(*core), "four failing": failing, "unconfined": unconfined}, 31)
    endless = work / "endless.py"
    endless.write_text(f"{ANSWERS.read_text()}\ndef mse(*_):\n    while True: pass\n")
    in_turn({"an endless loop": timer(GRADE, endless, "--only", "core")}, 3)
    click.echo(f"  memory: {peak_memory(*core)}")


def a_class(work: Path, size: int) -> None:
    click.echo(f"A class of {size}, for each student")
    write_class(folder := work / f"class-{size}", size)
    marking = [GRADE, "class", folder, "--only", "core", "--out", work / f"marks-{size}"]
    memory = []

    def first() -> float:
        start = time.perf_counter()
        memory.append(peak_memory(*marking))
        return (time.perf_counter() - start) / size

    in_turn({"marking": first, "again, unchanged": lambda: timer(*marking)() / size}, 1)
    click.echo(f"  memory: {memory[0]}")


def generated_course(folder: Path, size: int) -> None:
    files = {"exercises/course.yaml": "title: Generated\n"}
    for number in range(size):
        id, head = f"task{number}", f"def task{number}(xs):\n    "
        files[f"exercises/{id}.yaml"] = (
            f"title: T\nfunction: {id}(xs)\ninputs: {{xs: {{list: [0, 50]}}}}"
        )
        files[f"exercises/{id}.py"] = head + "raise NotImplementedError\n"
        files[f"reference/{id}.py"] = head + f"return sum(xs) + {number}\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def ways_in(course: Path, only: list[str], work: Path) -> None:
    chosen = ["--course", course, *(f"--only={id}" for id in only)]
    right = [GRADE, course / "reference", *chosen]
    os.environ["GRADEWRIGHT_CACHE"] = str(work / "cache")
    once = {
        "a cold build": timer(*right),
        "verify": timer(GRADE, "verify", *only, "--course", course),
        "release": timer(GRADE, "release", work / "handout", *chosen),
    }
    in_turn(once, 1)
    handout = work / "handout"
    git = ["git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid"]
    steps = [
        ["init", "-b", "main"],
        ["add", "-A"],
        ["commit", "-m", "Stubs"],
        ["checkout", "-b", "work"],
    ]
    for step in steps:
        timer(*git, *step, cwd=handout)()
    solved = list((handout / "exercises").glob("*.py"))
    for path in solved:
        shutil.copy(course / "reference" / path.name, path)
    timer(*git, "commit", "-am", "Answers", cwd=handout)()
    cells = [{"cell_type": "code", "source": path.read_text("utf-8")} for path in solved]
    (work / "answers.ipynb").write_text(json.dumps({"cells": cells}))
    saves = watched_saves(handout, solved[0])
    repeated = {
        "--help": timer(GRADE, "--help"),
        "terminal": timer(*right),
        **{
            f"--report .{end}": timer(*right, "--report", work / f"r.{end}")
            for end in ("json", "xml", "md", "html")
        },
        "a released folder": timer(GRADE, cwd=handout),
        "a notebook": timer(GRADE, work / "answers.ipynb", *chosen),
        "pytest": timer(SCRIPTS / "pytest", "-q", cwd=handout),
        "a pull request": timer(GRADE, "pr", "--base", "main", cwd=handout),
        "watch, from a save": lambda: next(saves),
    }
    in_turn(repeated, 5)


def watched_saves(folder: Path, answer: Path) -> Iterator[float]:
    with subprocess.Popen([GRADE, "watch"], cwd=folder, stdout=subprocess.PIPE) as watch:
        assert watch.stdout
        results = (line for line in watch.stdout if b"Graded at" in line)
        try:
            next(results)
            while True:
                start = time.perf_counter()
                answer.write_bytes(answer.read_bytes() + b"\n")
                next(results)
                yield time.perf_counter() - start
        finally:
            watch.terminate()


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(["seven", "class", "one", "course", "large"]))
def main(parts: tuple[str, ...]) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for part in parts or ("seven", "class", "one", "course", "large"):
        with tempfile.TemporaryDirectory() as name:
            work = Path(name)
            os.environ["GRADEWRIGHT_CACHE"] = str(work / "cache")
            if part == "seven":
                the_seven(work)
            elif part == "class":
                timer(GRADE, ANSWERS, "--only", "core")()
                for size in (1000, 10_000):
                    a_class(work, size)
            elif part == "large":
                click.echo("A generated course of 200")
                generated_course(work / "course", 200)
                ways_in(work / "course", [], work)
                generated_course(work / "single", 1)
                sizes = {"1 of 200": work / "course", "1 of 1": work / "single"}
                one = [GRADE, "reference", "--only", "task0"]
                in_turn({name: timer(*one, cwd=course) for name, course in sizes.items()}, 11)
            else:
                click.echo("One exercise" if part == "one" else "The whole built-in course")
                ways_in(ROOT, ["mse"] if part == "one" else [], work)


if __name__ == "__main__":
    main()
