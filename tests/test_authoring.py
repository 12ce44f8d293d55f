"""`grade new`, `verify` and `release`."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest

from driver import ROOT, grade, marks, write, write_course

SPEC = """
title: Largest
function: largest(xs)
inputs:
  xs: {list: [1, 30], of: {int: [-50, 50]}}
"""
SOLUTION = """
def largest(xs):
    best = xs[0]
    for x in xs:
        if x > best:
            best = x
    return best
"""


def test_a_new_course_is_sound_and_never_overwritten():
    grade("new", "first", status=0)
    seed = Path("reference/seed.txt").read_text()
    grade("new", "second", status=0)
    assert "2 of 2 exercises sound" in grade("verify", status=0)
    assert Path("reference/seed.txt").read_text() == seed
    assert "this exercise exists" in grade("new", "first", status=2)
    assert "cannot name an exercise" in grade("new", "../up", status=2)


def test_a_spec_and_stub_are_drafted_from_a_typed_function():
    solution = '''
        import numpy as np
        def tally(words: list[str], by: dict[str, float], x: np.ndarray, cap: int | None) -> int:
            """Tally: a task

            >>> tally(["a"], {}, [1.0], cap=None)
            2
            """
            return len(words) + len(by) + len(x) + (cap or 0)
    '''
    write({"solution.py": solution, "untyped.py": "def f(a):\n    return a"})
    grade("new", "tally", "--from", "solution.py", status=0)
    assert "len(words)" not in Path("exercises/tally.py").read_text()
    assert "gives 2" in grade("show", "tally", status=0)
    marks("solution.py", status=0)
    assert "untyped.py:1: `a` needs a type" in grade("new", "f", "--from", "untyped.py", status=2)


def test_an_equivalent_mutant_is_listed_and_is_no_fault():
    write_course(SPEC, SOLUTION)
    shown = grade("verify", status=0)
    assert "Probably equivalent: reference/task.py:5" in shown.replace("\\", "/")
    assert "+ if x >= best:" in shown


def mistake(name, result):
    return f'def {name}(xs):\n    """A hint."""\n    return {result}\n'


@pytest.mark.parametrize(
    "changes, fault",
    [
        (
            {"solution": "import random\ndef largest(xs):\n    return random.choice(xs)"},
            "is not deterministic",
        ),
        ({"solution": "def largest(xs):\n    return xs[1]"}, "raises IndexError"),
        ({"spec": SPEC + "rules: {no_loops: true}"}, "the reference does not pass"),
        ({"stub": "def largest(numbers):\n    pass"}, "should define `largest(xs)`"),
        ({"stub": "def largest(xs):\n    return max(xs)"}, "the stub earns points"),
        (
            {"spec": SPEC + "checks: [{name: an int, holds: 'type(result) is int'}]"},
            "always returning 0",
        ),
        (
            {"alternatives": "def other(xs):\n    return sorted(xs)[-1:][0] or 1"},
            "`other` does not pass",
        ),
        ({"mistakes": mistake("fine", "max(xs)")}, "`fine` passes"),
        (
            {"mistakes": mistake("a", "min(xs)") + mistake("b", "sorted(xs)[0]")},
            "`b` behaves like `a`",
        ),
        ({"mistakes": "def bare(xs):\n    return 1"}, "has no hint"),
        ({"mistakes": "import os\n" + mistake("odd", "os.getpid()")}, "does not get its own hint"),
        ({"solution": "def largest(xs):\n    print(max(xs))"}, "add `prints: true`"),
        ({"spec": SPEC + "rules: {forbid: [sume]}"}, "Did you mean `sum`"),
        ({"spec": SPEC + "where: min(xs) > 0"}, "no fair case in the regimes"),
    ],
)
def test_verify_catches_each_kind_of_unsound_exercise(changes, fault):
    write_course(**{"spec": SPEC, "solution": SOLUTION} | changes)
    assert fault in grade("verify", status=2)


def test_a_misnamed_file_of_hidden_checks_is_not_passed_over():
    write_course(SPEC, SOLUTION)
    write({"reference/hidden/tasks.yaml": "checks: [{name: more}]"})
    assert "Did you mean `task.yaml`?" in grade(status=2)


def test_a_hole_is_shown_as_a_diff_and_the_offered_input_closes_it():
    spec = "title: T\nfunction: f(a, b)\ninputs: {a: int, b: int}\nregimes: [huge]\n"
    solution = "def f(a, b):\n    return a if a > b else b - 1"
    write_course(spec, solution)
    shown = grade("verify", status=2)
    assert "A hole" in shown
    assert "+ return a if a >= b else b - 1" in shown
    offered = set(re.findall(r"- \{given.*", shown))
    write_course(spec + "\n".join(["examples:", *offered]), solution)
    grade("verify", status=0)


def test_a_released_folder_gives_the_same_public_feedback_without_the_course():
    shutil.copytree(ROOT / "exercises", "course/exercises")
    shutil.copytree(ROOT / "reference", "course/reference")
    grade("release", "handout", "--course", "course", "--only", "core", status=0)
    sample = ROOT / "docs/sample/answers.py"
    before = marks(sample, "--course", "course", "--only", "core")
    shutil.rmtree("course")
    shutil.copy(sample, "handout/answers.py")
    grade("--report", "../result.json", cwd="handout", env={"GRADEWRIGHT_CACHE": "empty"})
    after = marks("handout", "--bank", "handout/course.bank")
    for ours, theirs in zip(before["exercises"], after["exercises"], strict=True):
        if ours["id"] == "gd_step":  # Only a full bank can stand in for its wrong helper.
            assert (ours["status"], theirs["diagnosis"]["id"]) == ("passed", "fix-first")
            continue
        for check in ours["checks"] + theirs["checks"]:
            del check["earned"]  # Unseen cases may lower it.
        assert [each for each in ours["checks"] if not each["hidden"]] == theirs["checks"]
        assert (ours["diagnosis"], ours["failure"]) == (theirs["diagnosis"], theirs["failure"])


def test_a_released_folder_holds_nothing_private(released):
    (wheel,) = released.glob(".grader/*.whl")
    assert not any("builtin" in name for name in zipfile.ZipFile(wheel).namelist())
    everything = b"".join(path.read_bytes() for path in released.rglob("*") if path.is_file())
    seed = (ROOT / "reference/seed.txt").read_bytes().strip()
    for private in (seed, b"on unseen", b"finite_difference", b"np.linalg.solve(X.T"):
        assert private not in everything
    assert not re.search(rb"install (--\S+ )*gradewright", everything)


@pytest.mark.parametrize(
    "prompt, leak",
    [
        (SOLUTION, "a solution"),
        ("Think of sorted(xs, reverse=True)[0].", "the expression"),
        ("We also test lists that are long and negative.", "the hidden check"),
        ("a test course's secret seed", "the secret seed"),
    ],
)
def test_release_refuses_to_leak(prompt, leak):
    hidden = (
        "checks:\n- name: lists that are long and negative\n  expect: sorted(xs, reverse=True)[0]"
    )
    write_course(
        f"{SPEC}prompt: |\n  {prompt.strip().replace(chr(10), chr(10) + '  ')}",
        SOLUTION,
        hidden=hidden,
    )
    assert f"would hold {leak}" in grade("release", "handout", status=2)
    assert not Path("handout").exists()


def test_a_later_release_adds_and_updates_but_keeps_edits():
    for id in ("one", "two", "three"):
        write_course(SPEC, SOLUTION, id=id)
    grade("release", "handout", "--only", "one", "--only", "two", status=0)
    write({"handout/exercises/one.py": "# Mine"})
    for id in ("one", "two"):
        write({f"exercises/{id}.py": "def largest(xs):\n    'Newer.'"})
    assert "Kept exercises/one.py" in grade("release", "handout", "--only", "three", status=0)
    assert Path("handout/exercises/one.py").read_text() == "# Mine"
    assert "Newer." in Path("handout/exercises/two.py").read_text()
    assert "Not attempted: one, three, two" in grade(cwd="handout", status=1)
    assert "course's own folder" in grade("release", ".", status=2)
