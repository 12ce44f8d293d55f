"""A loop is ended early only where it is proved to be endless."""

import ast
import textwrap

import pytest
from msgspec.structs import replace

from driver import mse_that, posix
from graders import grade
from graders.submission.files import Submission
from graders.submission.tallies import tallies
from graders.worker import stuck

pytestmark = posix


class Proved(BaseException):
    pass


class Patience(BaseException):
    pass


def is_proved_endless(body, top=""):
    """Looks at a function again and again while it runs, up to a limit."""
    source = f"{textwrap.dedent(top)}\ndef f():\n{textwrap.indent(textwrap.dedent(body), ' ')}"
    names, found = {}, tallies(list(ast.walk(ast.parse(source))))
    exec(compile(source, "answer", "exec"), names)

    def on_proof():
        raise Proved

    watcher, ticks = stuck.Watcher({"answer"}, found, stuck.threads(), on_proof), []

    def on_tick(frame):
        ticks.append(watcher.on_tick(frame))
        if len(ticks) > 17 and frame.f_code.co_filename == "answer":  # Or the timer could live on.
            raise Patience

    with pytest.raises((Proved, Patience)) as ending, stuck.system.ticking(0.001, on_tick):
        names["f"]()
    watcher.stop_looking()
    return ending.type is Proved


@pytest.mark.parametrize(
    "body, top",
    [
        ("i, items = 0, [1, 2]\nwhile i < len(items):\n  x = items[i]", ""),
        ("n = 1\nwhile n:\n  n = -n", ""),
        ("i = 0\nwhile i < 3:\n  for x in [1, 2, 3]:\n    j = x", ""),
        ("x = np.ones(3)\nwhile np.sum(x) > 0:\n  y = x * 2", "import numpy as np"),
        ("left, out, n = [1], [], 0\nwhile left:\n  out.append(max(left))\n  n = n + 1", ""),
        ("for x in range(9):\n  while x < 1:\n    x += 0", ""),
        ("n = 1\nwhile same(n):\n  n = math.floor(n)", "import math\ndef same(n):\n return n"),
    ],
)
def test_a_loop_that_repeats_its_state_is_endless(body, top):
    assert is_proved_endless(body, top)


@pytest.mark.parametrize(
    "body, top",
    [
        ("i = 0\nwhile i < 10**12:\n  i += 1", ""),
        ("for x in ZEROS * 500:\n  while x:\n    pass\n  y = [0] * 99", "ZEROS = [0] * 20000"),
        ("while True:\n  for x in [0] * 10**6:\n    pass\n  N[0] += 1", "N = [0]"),
        ("while step():\n  pass", "n = 0\ndef step():\n global n\n n += 1\n return n"),
        ("while step():\n  pass", "def step(n=[0]):\n n[0] += 1\n return True"),
        ("x = np.ones(1)\nwhile x[0]:\n  x += 1", "import numpy as np"),
        ("while np.random.rand() < 2:\n  pass", "import numpy as np\nimport numpy.random"),
        ("n = done = 0\nwhile not done:\n  n += 1\n  done += n // 10**12", ""),
        ("a = b = [0]\nwhile a[0] == 0:\n  b.append(0)\n  del a[1]", ""),
        ("n = 1.0\ntry:\n  while True:\n    n += 1\nexcept OverflowError:\n  pass", ""),
        ("n = 0\ndef small():\n  return n < 10**12\nwhile small():\n  n += 1", ""),
        ("while time() > 0:\n  pass", "from time import time"),
        ("while step():\n  pass", "def step():\n import time\n return time.time()"),
        ("items = repeat(1, 10**12)\nwhile next(items):\n  pass", "from itertools import repeat"),
        ("while any(ITEMS):\n  pass", "import itertools\nITEMS = itertools.repeat(1, 10**12)"),
        ("while any(ITEMS):\n  pass", "ITEMS = (1 for _ in range(10**12))"),
        ("while all(map(len, ['a'])):\n  for _ in g():\n    pass", "def g():\n while 1: yield"),
    ],
)
def test_a_loop_that_could_end_is_left_alone(body, top):
    assert not is_proved_endless(body, top)


def test_a_loop_that_another_thread_could_end_is_left_alone():
    top = """
        import threading
        DONE, timer = [], threading.Timer(0.5, list)
        def spin():
            while not DONE:
                pass
        """
    assert is_proved_endless("spin()", top)
    assert not is_proved_endless("timer.start()\nspin()", top)


def test_the_answer_is_stopped_long_before_its_limit(bank):
    part = bank.only(["mse"])
    exercise = part.exercises[0]
    patient = replace(exercise, limits=replace(exercise.limits, seconds=20))
    code = "def spin(i):\n    while i < 3:\n        i *= 1\n" + mse_that("spin(0)")
    submission = Submission("s", {"mse.py": code.encode()})
    result = grade(replace(part, exercises=[replace(patient, locate=False)]), submission)
    assert "the same round after round" in result.exercises[0].diagnosis.text
    assert result.exercises[0].failure.verb == "did not finish"
