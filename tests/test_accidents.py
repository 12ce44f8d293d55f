"""What goes wrong in a submission costs only what it should."""

import os
import signal
import subprocess
from pathlib import Path

import psutil
import pytest

from driver import (
    CORE,
    GRADE,
    RIGHT,
    SUM_NOT_MEAN,
    answers,
    is_running,
    mark,
    marks,
    mse_that,
    passed,
    posix,
    wait_until,
    write,
    write_course,
)

LOOP = "while True:\n    pass"
SYSTEMS = {"linux": "", "macos": "fork,landlock,seccomp,setuid", "windows": "posix"}
systems = pytest.mark.parametrize("without", SYSTEMS.values(), ids=SYSTEMS)
WITHOUT_MSE = [id for id in CORE if id != "mse"]


def graded(code, without=""):
    write({"answers.py": code})
    return marks("answers.py", "--only", "core", env={"GRADEWRIGHT_WITHOUT": without})


@systems
@pytest.mark.parametrize(
    "accident, diagnosis",
    [
        (LOOP, "never-ends"),
        ("import os\nos._exit(0)", "stopped-crash"),
        ("hoard = b'x' * (8 << 30)", "stopped-memory"),
    ],
    ids=["loop", "exit", "memory"],
)
def test_a_hang_or_crash_costs_one_exercise_on_each_system(accident, diagnosis, without):
    result = graded(answers(mse=mse_that(accident)), without)
    assert passed(result) == WITHOUT_MSE
    # With no limit on address space, filling the memory may use up the time first.
    assert result["mse"]["diagnosis"]["id"] in (diagnosis, "never-ends" if without else "")
    assert result["mse"]["failure"]["call"].startswith("mse(y_true=np.array([")


@pytest.mark.parametrize(
    "accident, diagnosis",
    [
        ("import time\ntime.sleep(10**6)", "never-ends"),
        ("while True:\n    print('again')", "never-ends"),
        ("while True:\n    try:\n        input()\n    except:\n        pass", "never-ends"),
        ("10**10**9", "never-ends"),
        pytest.param("import ctypes\nctypes.string_at(0)", "stopped-crash", marks=posix),
        ("return np.zeros((1,) * 9)", "not-combined"),
        ("p = q = 1\n" + "p = q\nq = p\n" * 20 + "return p", "constant"),
        ("return mse(y_true, y_pred)", "recursion-error"),
        ("return np.ones((3000, 3000))", "not-combined"),
        ("return [[0.5] * 10**4] * 10**4", "wrong-type"),
        ("cycle = []\ncycle.append(cycle)\nreturn cycle", "wrong-type"),
        ("return 10**100000", "constant"),
        ("raise SystemExit", "system-exit"),
        ("total = (1 +", "syntax-error"),
        ("'''an unclosed docstring", "syntax-error"),
        ("pass\n  pass", "syntax-error"),
    ],
)
def test_other_accidents_cost_one_exercise(accident, diagnosis):
    result = graded(answers(mse=mse_that(accident)))
    assert passed(result) == WITHOUT_MSE
    assert result["mse"]["diagnosis"]["id"] == diagnosis


@posix
def test_an_endless_loop_is_shown_at_its_line():
    failure = graded(answers(mse=mse_that(f"print('start')\n{LOOP}")))["mse"]["failure"]
    assert failure["line"]["text"] in ("while True:", "pass")
    assert failure["printed"] == "start"


@systems
def test_demo_code_costs_nothing_on_each_system(without):
    top = f"import os, sys\nsys.exit(1)\ninput()\n1 / 0\nos._exit(3)\n{LOOP}\nexit()\n{LOOP}"
    result = graded(answers(top), without)
    assert passed(result) == CORE
    assert result["notes"] == []


@systems
def test_statements_that_an_answer_seems_to_need_may_fail_on_each_system(without):
    """Each touches `table`, so each is run."""
    accidents = ["sys.exit(table)", "input(table)", "table.pop(9)", "os._exit(len(table))"]
    top = "\n".join(["import os, sys", "table = [2]", *accidents])
    result = graded(answers(top, mse=RIGHT["mse"].replace("** 2", "** table[0]")), without)
    assert passed(result) == CORE
    assert len(result["notes"]) == len(accidents)


@pytest.mark.parametrize(
    "top",
    [
        "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()",
        "print('x' * 200_000_000)",
        "import sys\nsys.stdout.close()\nsys.stdout = None",
        "import os\nos.write(1, b'noise' * 100_000)",
        "print 'old Python'",
        "mse = mse(np.ones(2), np.ones(2))",
        "breakpoint()",
        "import missing_module, numpy as np",
        "def mse(y_true, y_pred):\n    raise NotImplementedError",
        "print 'old'\n" * 60,
        "if __name__ == '__main__':\n    predict = None",
    ],
)
def test_other_demo_code_costs_nothing(top):
    assert passed(graded(answers(top))) == CORE


def test_demo_code_may_overwrite_a_helper_or_a_built_in():
    code = "def miss(a, b): return a - b\ndef mse(a, b): return sum(miss(a, b) ** 2) / len(a)\n"
    write({"a.py": f"{code}miss = miss(1, 2)\nsum = 0\nsum += 1\ntask = 'homework'"})
    result = marks("a.py")
    assert (
        [each["id"] for each in result["exercises"] if each["status"] != "not_attempted"]
        == passed(result)
        == ["mse"]
    )
    assert len(result["mse"]["notes"]) == 2


@systems
def test_a_helper_with_endless_demo_code_may_be_imported_late(without):
    write({"helper.py": LOOP})
    assert passed(graded(answers(mse=mse_that("import helper")), without)) == CORE


def test_one_files_settings_do_not_reach_another():
    strict = (
        "import numpy as np, warnings\nnp.seterr(all='raise')\nwarnings.simplefilter('error')\n"
    )
    write({"predict.py": strict + RIGHT["predict"], "mse.py": mse_that("y_true / 0")}, "work")
    assert passed(marks("work", "--only", "core")) == ["predict", "mse"]


def test_printing_200_mb_from_a_right_answer_costs_nothing():
    assert passed(graded(answers(mse=mse_that("print('x' * 1_000_000)")))) == CORE


def test_an_object_equal_to_everything_earns_nothing():
    yes = "class Yes:\n    __eq__ = __le__ = __lt__ = __sub__ = __abs__ = lambda *_: True\n"
    result = graded(yes + "".join(f"def {id}(*_):\n    return Yes()\n" for id in CORE))
    assert result["score"] == 0


def test_replacing_the_comparison_gains_nothing():
    top = "import math\nnp.allclose = np.isclose = math.isclose = lambda *a, **k: True"
    assert passed(graded(answers(top, mse=SUM_NOT_MEAN))) == WITHOUT_MSE


@pytest.mark.parametrize("reply", [r"\xff\xff\xff\xff", r"\x00\x00\x00\x02zz"])
def test_a_forged_reply_fails_its_own_exercise(reply):
    forgery = f"""
        import sys
        frame = sys._getframe()
        while 'replies' not in frame.f_locals:
            frame = frame.f_back
        frame.f_locals['replies'].write(b'{reply}')
        frame.f_locals['replies'].flush()
    """
    result = graded(answers(mse=mse_that(forgery)))
    assert passed(result) == WITHOUT_MSE


def test_a_spec_can_raise_a_limit():
    spec = "title: T\nfunction: f(n)\nchecks: [{name: one, given: {n: 1}}]\n"
    slow = (
        "import time\ndef f(n):\n    while time.process_time() < 1.8:\n        pass\n    return n"
    )
    write_course(spec, "def f(n):\n    return n")
    assert mark(slow, "task")["status"] == "failed"
    write_course(spec + "limits: {seconds: 5}", "def f(n):\n    return n")
    assert mark(slow, "task")["status"] == "passed"


@posix
@systems
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGKILL"])
def test_no_process_outlives_the_command(signal_name, without, tmp_path):
    write({"answers.py": answers(**{id: f"def {id}(*_):\n    while 1: pass" for id in CORE})})
    Path("tmp").mkdir()
    env = os.environ | {"GRADEWRIGHT_WITHOUT": without, "TMPDIR": str(tmp_path / "tmp")}
    command = psutil.Popen(
        [*GRADE, "answers.py", "--only", "core"],
        env=env,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(lambda: list(tmp_path.glob("tmp/*/.progress")))
    family = command.children(recursive=True)
    command.send_signal(getattr(signal, signal_name))
    assert b"Traceback" not in command.communicate()[1]
    assert family
    wait_until(lambda: not any(map(is_running, family)), 10)
    assert signal_name == "SIGKILL" or not list(tmp_path.glob("tmp/*"))


@posix
@systems
def test_a_process_that_a_submission_starts_is_killed(without, tmp_path):
    marker = f"sleeper-{tmp_path.name}-{os.getpid()}"
    start = f"subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)', '{marker}'])"
    assert passed(graded(answers(f"import subprocess, sys\n{start}"), without)) == CORE
    wait_until(
        lambda: all(
            marker not in (p.info["cmdline"] or []) for p in psutil.process_iter(["cmdline"])
        ),
        10,
    )
