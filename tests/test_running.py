"""What works in plain Python works here, and only the answer itself decides its mark.

Each guard is also tried with the guard off, to show that its test can tell.
"""

import subprocess
import sys
from pathlib import Path

import pytest

import graders
from driver import grade as run_command
from driver import guard_on_and_off, notebook, write, write_course
from graders.grading import attempt, programs
from graders.judge.verdict import Trial
from graders.model import bank as banks
from graders.runner import session, watchdog
from graders.submission.needs import Needs, Reading

pytestmark = pytest.mark.xdist_group("running")
SQUARE = "def square(n):\n    return n * n\n"
BIGGEST = "def biggest(xs):\n    return max(xs)\n"
BURN = """
import time
def burn(seconds, tick=int):
    began = time.process_time()
    while time.process_time() - began < seconds:
        tick()
"""


@pytest.fixture(scope="module")
def bank_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("running")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        lists = "inputs: {xs: {list: [1, 30], of: {int: [-99, 99]}}}\nlimits: {seconds: 0.3}\n"
        few = "checks: [{name: any, cases: 20}]\n"
        write_course(f"title: B\nfunction: biggest(xs)\n{lists}{few}", BIGGEST, id="biggest")
        numbers = "inputs: {n: {int: [0, 9999]}}\nfiles: [two.txt]\n"
        two = "checks: [{name: any, cases: 20}, {name: negative, given: {n: -3}}]\n"
        write_course(f"title: S\nfunction: square(n)\n{numbers}{two}", SQUARE, id="square")
        printing = "title: P\nfunction: stars(n)\nprints: true\nchecks: [{name: a, given: {n: 2}}]"
        write_course(printing, "def stars(n):\n    print('*' * n)\n", id="stars")
        question = "title: Q\nchecks: [{name: a, answer: total}]\n"
        write({"exercises/quiz.yaml": question, "exercises/quiz.py": "total = ...\n"})
        write({"reference/quiz.py": "total = 6\n", "exercises/two.txt": "2"})
        run_command("pack", "full.bank", status=0)
    return folder / "full.bank"


@pytest.fixture
def graded(bank_file):
    """Gives the result for some files, with each exercise's also under its id."""

    def grade(files):
        write(files, "work")
        result = graders.grade(banks.read(bank_file), graders.read_submission(Path("work")))
        return {"notes": result.notes} | {each.id: each for each in result.exercises}

    return grade


def square_by(expression, top=""):
    return f"{top}\ndef square(n):\n    return {expression}\n"


def force_reading(monkeypatch, reading):
    real = Needs.__init__
    monkeypatch.setattr(Needs, "__init__", lambda *arguments: real(*arguments[:-1], reading))


HELPER = "def times(a, b):\n    return a * b\n"
# The files, then the folder and the module from which plain Python imports `square`.
LAYOUTS = {
    "relative import": (
        {
            "pkg/__init__.py": "",
            "pkg/tools.py": HELPER,
            "pkg/sub/__init__.py": "",
            "pkg/sub/square.py": square_by("times(n, n)", "from ..tools import times"),
        },
        ".",
        "pkg.sub.square",
    ),
    "package in a project": (
        {
            "project/pkg/__init__.py": "",
            "project/pkg/tools.py": HELPER,
            "project/pkg/square.py": square_by("times(n, n)", "from pkg.tools import times"),
        },
        "project",
        "pkg.square",
    ),
    "siblings with one module name": (
        {
            "q1/helpers.py": "top = max\n",
            "q1/biggest.py": "from helpers import top\ndef biggest(xs):\n    return top(xs)\n",
            "q2/helpers.py": HELPER,
            "q2/square.py": square_by("helpers.times(n, n)", "import helpers"),
        },
        "q2",
        "square",
    ),
    "own module named like a library": (
        {"calendar.py": HELPER, "square.py": square_by("calendar.times(n, n)", "import calendar")},
        ".",
        "square",
    ),
    "own data file": (
        {
            "data/power.txt": "2",
            "square.py": square_by("n ** P", "P = int(*open('data/power.txt'))"),
        },
        ".",
        "square",
    ),
    "given file beside the answer": (
        {
            "deep/two.txt": "2",
            "deep/square.py": square_by(
                "n ** int((Path(__file__).parent / 'two.txt').read_text())",
                "from pathlib import Path",
            ),
        },
        ".",
        "deep.square",
    ),
    "table that is filled later": (
        {
            "square.py": square_by("T[n]", "T = {}")
            + "for k in range(-9, 10000):\n    T[k] = k * k\n"
        },
        ".",
        "square",
    ),
    "global that a function sets": (
        {"square.py": square_by("n ** P") + "def setup():\n    global P\n    P = 2\nsetup()\n"},
        ".",
        "square",
    ),
    "name that is bound out of sight": (
        {"square.py": square_by("n ** P", "globals()['P'] = 2")},
        ".",
        "square",
    ),
    "function that is found by its name": (
        {"square.py": HELPER + square_by("globals()['tim' + 'es'](n, n)")},
        ".",
        "square",
    ),
    "dataclass with hints as text": (
        {
            "square.py": "from __future__ import annotations\nfrom typing import ClassVar\n"
            "from dataclasses import dataclass\n@dataclass\nclass A:\n"
            + square_by("A(n).n ** A.power", "    power: ClassVar[int] = 2\n    n: int")
        },
        ".",
        "square",
    ),
    "helper that is used and then defined again": (
        {
            "square.py": "def one(): return 1\ndef two(): return 2 * one()\n"
            + square_by("n ** P", "P = two()\ndef one(): return 7")
        },
        ".",
        "square",
    ),
    "constant that is set again": (
        {"square.py": square_by("n ** P", "P = 3") + "P = 2\n"},
        ".",
        "square",
    ),
    "file that the top level writes": (
        {"square.py": square_by("n ** int(*open('p'))", "with open('p', 'w') as f: f.write('2')")},
        ".",
        "square",
    ),
    "block that defines and calls": (
        {"hw.py": "if True:\n    def square(n):\n        return n * n\n    square(2)\n"},
        ".",
        "hw",
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_what_plain_python_runs_passes(graded, name):
    files, folder, module = LAYOUTS[name]
    result = graded(files)
    code = f"from {module} import square; assert square(7) == 49"
    subprocess.run([sys.executable, "-c", code], cwd=Path("work", folder), check=True)
    assert result["square"].status == "passed"
    assert result["biggest"].status != "failed"


@pytest.mark.parametrize(
    "code",
    [
        "from sys import stdout\ndef stars(n):\n    stdout.write('*' * n)\n",
        "import sys\ndef stars(n, out=sys.stdout):\n    print('*' * n, file=out)\n",
        "import sys\ndef stars(n):\n    sys.stdout.buffer.write(b'*' * n)\n",
    ],
)
def test_any_handle_on_standard_output_prints(graded, code):
    assert graded({"stars.py": code})["stars"].status == "passed"


def test_a_file_that_a_notebook_writes_can_be_imported(graded):
    cells = f"%%writefile tools.py\n{HELPER}", square_by("times(n, n)", "from tools import times")
    assert graded({"hw.ipynb": notebook(*cells)})["square"].status == "passed"


def test_an_answer_may_be_in_a_file_that_a_notebook_writes(bank_file):
    write({"hw.ipynb": notebook(f"%%writefile square.py\n{SQUARE}")})
    submission = graders.read_submission(Path("hw.ipynb"))
    assert graders.grade(banks.read(bank_file).only(["square"]), submission).score == 10


def test_a_notebook_may_run_another(graded):
    cells = "%run tools.ipynb", square_by("times(n, n)")
    result = graded({"hw.ipynb": notebook(*cells), "tools.ipynb": notebook(HELPER)})
    assert result["square"].status == "passed"


@guard_on_and_off
def test_a_package_that_only_a_hint_names_is_not_needed(graded, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(programs, "_has_named_hints", lambda *_: False)
    code = "import absent\ndef square(n: absent.Number):\n    return n * n\n"
    assert (graded({"square.py": code})["square"].status == "passed") == is_guarded


DEMOS = {
    "rebinds an import": square_by("prod([n, n])", "from math import prod") + "prod = square(3)\n",
    "star-imports over it": SQUARE.replace("n * n", "pow(n, 2)") + "from os import *\npow = 3\n",
    "star-imports over a helper": square_by("sqrt(n)", "sqrt = lambda n: n * n")
    + "from math import *\n",
    "overwrites the answer": SQUARE + "square = square(3)\n",
}


@guard_on_and_off
@pytest.mark.parametrize("name", DEMOS)
def test_demo_code_that_takes_a_needed_name_costs_nothing(graded, monkeypatch, name, is_guarded):
    if not is_guarded:
        force_reading(monkeypatch, Reading.AS_WRITTEN)
    assert (graded({"hw.py": DEMOS[name]})["square"].status == "passed") == is_guarded


@guard_on_and_off
def test_a_demo_loop_may_reuse_a_graded_variable(graded, monkeypatch, is_guarded):
    if not is_guarded:
        force_reading(monkeypatch, Reading.AS_WRITTEN)
    code = "total = 2 * 3\nfor total in range(3):\n    print(total)\n"
    assert (graded({"quiz.py": code})["quiz"].status == "passed") == is_guarded


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("total = 0\nfor k in range(4):\n    total += k\n", "passed"),
        ("total = 6\ntotal = 7\n", "failed"),
        ("total = 6\nfor k in range(4):\n    total += k\n", "failed"),
    ],
)
def test_a_variable_that_is_built_on_has_its_last_value(graded, code, status):
    assert graded({"quiz.py": code})["quiz"].status == status


@guard_on_and_off
def test_code_that_the_answer_does_not_need_is_not_run(graded, monkeypatch, is_guarded):
    if not is_guarded:
        force_reading(monkeypatch, Reading.WHOLE)
    result = graded({"hw.ipynb": notebook("model = 1 / 0", SQUARE, "print(square(model))")})
    assert result["square"].status == "passed"
    assert ("ZeroDivisionError" not in str(result["notes"])) == is_guarded


@guard_on_and_off
def test_another_answers_settings_do_not_reach_this_one(graded, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(programs, "_is_tidy", lambda *_: True)
    spoiler = (
        "import decimal\ndef biggest(xs):\n    decimal.getcontext().prec = 2\n    return max(xs)"
    )
    answer = square_by("int(Decimal(n) * n)", "from decimal import Decimal")
    result = graded({"biggest.py": spoiler, "square.py": answer})
    assert (result["square"].status == "passed") == is_guarded


def test_another_answers_calls_do_not_help_this_one(graded):
    setter = "def biggest(xs):\n    global P\n    P = 2\n    return max(xs)\n"
    result = graded({"hw.py": setter + square_by("n ** P")})
    assert (result["biggest"].status, result["square"].status) == ("passed", "failed")


def test_a_file_that_is_never_imported_changes_nothing(graded):
    stray = "import builtins\nbuiltins.max = min\nbuiltins.P = 2\n"
    result = graded({"a.py": stray, "biggest.py": BIGGEST, "square.py": square_by("n ** P")})
    assert (result["biggest"].status, result["square"].status) == ("passed", "failed")


def biggest_that(*statements):
    return BURN + BIGGEST.replace("    ", "".join(f"    {each}\n" for each in statements) + "    ")


@guard_on_and_off
def test_the_limit_is_for_each_call_and_not_for_all(graded, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(watchdog.Watchdog, "restart_clock", lambda _: None)
    result = graded({"biggest.py": biggest_that("burn(0.03)")})["biggest"]
    assert (result.status == "passed") == is_guarded


@guard_on_and_off
def test_a_slow_answer_is_told_so_and_keeps_what_it_finished(graded, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(Trial, "is_only_slow", False)
    result = graded({"biggest.py": biggest_that("burn(9 if len(xs) > 20 else 0.01)")})["biggest"]
    assert 0 < result.score < result.max_score
    assert (result.diagnosis.id == "too-slow") == is_guarded
    assert ("over 0.3 s where `xs` has" in result.diagnosis.text) == is_guarded


@guard_on_and_off
def test_a_slow_import_inside_a_call_costs_it_no_time(graded, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(session, "MAX_RETRIES", 0)
    result = graded({"biggest.py": biggest_that("__import__('sklearn.ensemble')")})["biggest"]
    assert (result.status == "passed") == is_guarded


def test_a_hang_on_one_check_does_not_cost_those_before_it(graded):
    code = "def square(n):\n    while n < 0:\n        pass\n    return n * n\n"
    result = graded({"square.py": code})["square"]
    assert (result.diagnosis.id, result.score) == ("never-ends", result.max_score / 2)


TICKS = {
    "progress file": "lambda: open('.progress', 'r+b').write(time.time_ns().to_bytes(8))",
    "imports": "lambda: __import__('importlib.util').util.find_spec(f'm{time.time_ns()}')",
}


@guard_on_and_off
@pytest.mark.parametrize("name", TICKS)
def test_an_answer_cannot_extend_its_own_time(graded, monkeypatch, name, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(watchdog._Clock, "spent", lambda _: 0.0)
    once = f"burn(waits.pop() if waits else 0, {TICKS[name]})"
    result = graded({"biggest.py": "waits = [0.8]\n" + biggest_that(once)})["biggest"]
    assert (result.status == "failed") == is_guarded


@guard_on_and_off
def test_an_answer_cannot_hide_that_it_changed_its_input(graded, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(attempt, "_note_changed_inputs", lambda *_: None)
    code = """
        import sys
        def biggest(xs):
            frame = sys._getframe()
            while "_snapshots" not in frame.f_globals:
                frame = frame.f_back
            before = frame.f_locals["before"]
            frame.f_globals["_snapshots"] = lambda _: before
            xs.sort()
            return xs.pop()
    """
    assert (graded({"biggest.py": code})["biggest"].status == "failed") == is_guarded
