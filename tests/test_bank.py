"""What goes into a bank, when it is rebuilt, and how it is stored."""

from pathlib import Path

import numpy as np
import pytest

from driver import ROOT, grade, mark, marks, write, write_course
from graders.builder.regimes import REGIMES
from graders.course import cache
from graders.course.folder import Course
from graders.model import values


def test_every_regime_is_met_and_looks_as_promised(bank):
    check = bank.only(["mse"]).exercises[0].checks[1]
    assert set(check.regimes) == set(REGIMES)
    cases = values.Decoder(live=True)(check.packed_arguments)
    assert {type(y[0]) for y, _ in cases} == {np.int64, np.float64}
    assert {1, 3000} <= {len(y) for y, _ in cases}
    assert {(y.dtype.kind, p.dtype.kind) for y, p in cases} == {(a, b) for a in "if" for b in "if"}
    sizes = [abs(y).max() for y, _ in cases if y.any()]
    assert min(sizes) < 1e-5 < 1e5 < max(sizes)
    assert any(0 < np.ptp(y) < 1e-3 * abs(y[0]) for y, _ in cases)
    assert max(abs(y).max() for y, _ in cases if y.dtype.kind == "i") <= 1000
    assert sum(len(y) > 3 and np.ptp(y) == 0 for y, _ in cases) < len(cases) / 10


def test_all_kinds_of_input_reach_the_answer_as_declared():
    spec = """
        title: Kinds
        function: f(n, word, flag, maybe, pair, ordered, bag, table, grid, pick, custom, twice)
        inputs:
          n: {int: [1, 6]}
          word: {text: n, alphabet: xy}
          flag: bool
          maybe: {one_of: [none, float]}
          pair: {tuple: [int, {list: [0, 2], of: text}]}
          ordered: {list: n, of: {int: [0, 9]}, sorted: true, unique: true}
          bag: {set: [0, 4]}
          table: {dict: [0, 3], of: {tuple: [bool]}}
          grid: {array: [n, 2], of: int}
          pick: {choice: ordered}
          custom: {strategy: "st.sampled_from([b'a', 10**30])"}
        let: {twice: 2 * n}
    """
    solution = """
        def f(n, word, flag, maybe, pair, ordered, bag, table, grid, pick, custom, twice):
            assert len(word) == n and set(word) <= set("xy") and type(flag) is bool
            assert maybe is None or type(maybe) is float
            assert type(pair) is tuple and all(type(each) is str for each in pair[1])
            assert ordered == sorted(set(ordered)) and len(ordered) == n and pick in ordered
            assert type(bag) is set and all(type(each) is tuple for each in table.values())
            assert grid.shape == (n, 2) and grid.dtype.kind == "i" and twice == 2 * n
            return {"all": (word, flag, maybe, pair, bag, table), (1, 2): custom}
    """
    write_course(spec, solution)
    assert marks("reference", status=0)["task"]["checks"][0]["cases"] >= 200
    assert mark(solution.replace("(word, flag,", "(word, int(flag),"), "task")["status"] == "failed"


@pytest.mark.parametrize(
    "keys, solution, right, wrong",
    [
        ("unordered: true", "return sorted(xs)", "return xs[::-1]", "return sorted(set(xs))"),
        ("prints: true", "print(*xs)", "print(*xs, end=' ')", "return ' '.join(map(str, xs))"),
        ("changes: [xs]", "xs.sort()", "xs[:] = sorted(xs)", "return sorted(xs)"),
        ("", "return sorted(xs)", "return tuple(sorted(xs))", "xs.sort(); return xs"),
        (
            "",
            "return sum(xs) * 10**6",
            "return sum(xs) * 10**6",
            "return sum(xs) * 10**6 + (xs > [99])",
        ),
        (
            "",
            "return sum(xs) / len(xs)",
            "return sum(x / len(xs) for x in xs)",
            "return sum(xs) // len(xs)",
        ),
        (
            "checks: [{name: finds it, holds: 'xs[result] == max(xs)'}]",
            "return xs.index(max(xs))",
            "return max(range(len(xs)), key=lambda i: (xs[i], i))",
            "return 0",
        ),
        (
            "files: [shift.py, shift.txt]",
            "from shift import BY; return xs[0] + BY",
            "return xs[0] + int(open('shift.txt').read())",
            "return xs[0]",
        ),
    ],
    ids=["unordered", "prints", "changes", "input kept", "exact", "mean", "holds", "files"],
)
def test_kinds_of_result(keys, solution, right, wrong):
    write({"exercises/shift.py": "BY = int(open('shift.txt').read())", "exercises/shift.txt": "7"})
    write_course(
        f"title: T\nfunction: f(xs)\ninputs: {{xs: {{list: [1, 9]}}}}\n{keys}",
        f"def f(xs):\n    {solution}",
    )
    assert mark(f"def f(xs):\n    {right}", "task")["status"] == "passed"
    assert mark(f"def f(xs):\n    {wrong}", "task")["status"] == "failed"


def test_a_threshold_in_the_reference_is_tested_exactly():
    write_course(
        "title: T\nfunction: f(x)\ninputs: {x: {number: [0, 1e6]}}",
        "def f(x):\n    return x / 2 if x >= 7350 else x / 4",
    )
    for test in ("x > 7350", "x > 7349", "round(x) >= 7350"):
        assert mark(f"def f(x):\n    return x / 2 if {test} else x / 4", "task")["score"] <= 8


def test_a_bank_is_rebuilt_only_when_what_shapes_it_changes():
    write({"reference/step.py": "STEP = 1"})
    write_course(
        "title: T\nfunction: f(n)\ninputs: {n: {int: [0, 3]}}",
        "from step import STEP\ndef f(n):\n    return n + STEP",
    )
    write({"answer.py": "def f(n):\n    return n + 1"})
    env = {"GRADEWRIGHT_CACHE": "cache"}
    assert "Building" in grade("answer.py", status=0, env=env)
    write({"exercises/course.yaml": "title: Renamed\n", "exercises/other.yaml": "broken: ["})
    assert "Building" not in grade("answer.py", "--only", "task", status=0, env=env)
    write({"reference/step.py": "STEP = 2"})
    assert "Building" in grade("answer.py", "--only", "task", status=1, env=env)
    for path in Path("cache").iterdir():
        path.write_bytes(path.read_bytes()[:-5])
    assert "Building" in grade("answer.py", "--only", "task", status=1, env=env)


def test_the_hidden_cases_depend_on_the_secret_seed_alone():
    write_course(
        "title: T\nfunction: f(n)\ninputs: {n: float}",
        "def f(n):\n    return -n",
        hidden="checks: [{name: more}]",
    )
    before = cache.load_bank(Course(Path()))
    Path("reference/seed.txt").unlink()
    after = cache.load_bank(Course(Path()))
    assert len(Path("reference/seed.txt").read_text()) > 30
    assert before.digest != after.digest
    assert before.public().digest == after.public().digest


def test_a_packed_bank_grades_alone_and_without_hypothesis(core_file):
    write({"blocked/hypothesis.py": "raise ImportError", "blocked/yaml.py": "raise ImportError"})
    sample = ROOT / "docs/sample/answers.py"
    packed = marks(
        sample, "--bank", core_file, env={"PYTHONPATH": "blocked", "GRADEWRIGHT_CACHE": "none"}
    )
    assert packed == marks(sample, "--only", "core")
    assert not Path("none").exists()


@pytest.mark.parametrize(
    "damage, message",
    [
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:5000] + b"?" + data[5001:], "damaged"),
        (lambda data: data.replace(b"\n", b"\r\n"), "damaged"),
        (lambda data: data.replace(b"bank 2", b"bank 3", 1), "from a newer Gradewright"),
        (lambda data: b"", "not a Gradewright bank"),
    ],
)
def test_a_damaged_or_newer_bank_is_refused(core_file, damage, message):
    write({"bad.bank": damage(core_file.read_bytes())})
    assert message in grade(".", "--bank", "bad.bank", status=2)
