"""The build meets every threshold, gives the same cases everywhere, and ignores no key."""

import shutil
from pathlib import Path

import pytest

import graders
from driver import grade, mark, marks, one_line, write, write_course
from graders.builder import search
from graders.builder.exercise import opened
from graders.course.folder import Course
from graders.errors import GradeError

ONE_NUMBER = "title: T\nfunction: f(x)\ninputs: {x: {number: [-1e6, 1e6]}}\n"
DOUBLE = "def f(x):\n    return 2 * x"


def status_of(bank, code):
    submission = graders.Submission("test", {"task.py": code.encode()})
    return graders.grade(bank, submission).exercises[0].status


@pytest.mark.parametrize(
    "top, test, right, wrong",
    [
        (
            "",
            "x <= -7350",
            "not x > -7350",
            ["x < -7350", "x < -7300", "x < -7349.9", "x <= -7351"],
        ),
        ("DAY = 24 * 3600", "x >= DAY * 3", "x >= 259200", ["x > 259200", "x > 259199"]),
        ("", "12 * x - 100 > 90020", "x > 7510", ["x >= 7510", "x > 7511", "x > 7510.3"]),
        ("", "abs(x) < 0.05", "-0.05 < x < 0.05", ["abs(x) <= 0.05", "-0.051 < x < 0.05"]),
    ],
    ids=["negative", "constant", "computed", "small"],
)
def test_a_threshold_is_met_exactly_and_on_both_sides(top, test, right, wrong):
    answer = "def f(x):\n    return x / 2 if {} else x / 4".format
    write_course(ONE_NUMBER, f"{top}\n{answer(test)}")
    bank = graders.find_bank(Path())
    assert status_of(bank, answer(right)) == "passed"
    assert [status_of(bank, answer(each)) for each in wrong] == ["failed"] * len(wrong)


def test_thresholds_of_items_and_of_sizes_are_met():
    answer = (
        "def f(xs):\n    low = -2**12\n    return sum(x {} low for x in xs), len(xs) {} 37".format
    )
    spec = "title: T\nfunction: f(xs)\ninputs: {xs: {list: [0, 900], of: {int: [-1e6, 1e6]}}}"
    write_course(spec, answer("<", ">"))
    bank = graders.find_bank(Path())
    assert [status_of(bank, answer(*signs)) for signs in [("<=", ">"), ("<", ">=")]] == [
        "failed"
    ] * 2


@pytest.mark.parametrize(
    "keys, test",
    [
        ("inputs: {x: {date: [2000-01-01, 2026-12-31]}}", "x >= date(2023, 4, 6)"),
        ("inputs: {n: {int: [0, 1e6]}}\nlet: {x: Decimal(n) / 100}", "x >= Decimal('349.99')"),
        ("inputs: {x: {int: [0, 1e6]}}\nfiles: [rates.py]", "is_high(x - 1234)"),
    ],
    ids=["date", "decimal", "given file"],
)
def test_thresholds_are_met_in_dates_in_money_and_in_given_files(keys, test):
    top = "from datetime import date\nfrom decimal import Decimal\n"
    if "files" in keys:
        top = "from rates import is_high\n"
        write({"exercises/rates.py": "def is_high(income):\n    return income >= 50270"})
    right = f"{top}def f(x):\n    return {test}"
    write_course(f"title: T\nfunction: f(x)\n{keys}", right)
    bank = graders.find_bank(Path())
    assert status_of(bank, right) == "passed"
    assert status_of(bank, right.replace(">=", ">").replace("1234", "1235")) == "failed"


def test_a_container_that_no_check_would_see_is_refused():
    spec = "title: T\nfunction: f(x) -> list\ninputs: {x: int}\nprints: true"
    write_course(spec, "def f(x):\n    print(x)")
    assert "every check compares what is printed" in grade("verify", status=2)


def test_the_cases_do_not_depend_on_the_install_or_on_what_was_built_before():
    spec = (
        "title: T\nfunction: f(n, s)\ninputs: {n: {strategy: st.integers()}, s: {set: 3, of: text}}"
    )
    write_course(spec, "def f(n, s):\n    return [n, *s]")
    # Hypothesis takes constants from modules that are not installed, as this one is not.
    write({"reference/other.py": "import extra\ndef f(n, s):\n    return n"})
    write({"reference/extra.py": f"NUMBERS = {list(range(5000, 5100))}"})
    write({"exercises/other.yaml": spec, "exercises/other.py": "def f(n, s): pass"})
    shutil.copytree(Path(graders.__file__).parent, "site-packages/graders")
    runs = {
        "alone": (["pack", "a.bank", "--only", "task"], {}),
        "installed": (["pack", "a.bank"], {"PYTHONPATH": str(Path("site-packages").resolve())}),
        "verified": (["verify", "task"], {"PYTHONHASHSEED": "5"}),
    }
    digests = set()
    for name, (command, env) in runs.items():
        env |= {"GRADEWRIGHT_CACHE": name}
        grade(*command, env=env, status=2 if name == "verified" else 0)
        digests.add(marks("reference", "--only", "task", env=env)["bank"])
    assert len(digests) == 1
    assert not list(Path().rglob(".hypothesis"))


@pytest.mark.parametrize(
    "keys, words",
    [
        ("checks: [{name: a, given: {x: 1}, cases: 9}]", "`cases` has no effect"),
        ("checks: [{name: a, given: {x: 1}, where: x > 0}]", "`where` has no effect"),
        ("checks: [{name: a, given: {x: 1, y: 2}}]", "`given.y` is used by nothing"),
        ("checks: [{name: a, holds: result > x, tolerance: 0.1}]", "`tolerance` has no effect"),
        ("checks: [{name: a, hints: {b: No.}}]", "`hints` has no effect"),
        ("checks: [{name: a, inputs: {y: int}}]", "`inputs.y` is used by nothing"),
        ("checks: [{name: a, inputs: {x: {int: [0, 9], sorted: true}}}]", "only goes with `list`"),
        ("let: {y: x + 1}", "`let.y` is used by nothing"),
        ("checks: [{name: a, inputs: {x: int}, let: {x: '2'}}]", "`inputs.x` has no effect"),
        ("changes: [x]\nchecks: [{name: a, changes: []}]", "`changes` has no effect"),
        ("checks: [{name: a, call: pd.Timedelta(f(x)), tolerance: 0.1}]", "no numbers"),
        ("unordered: true", "`unordered` has no effect"),
        ("unordered: true\ncall: dict(a=[f(x)])", "lists inside a dict"),
        ("checks: [{name: a, call: str(f(x)), tolerance: 0.1}]", "holds no numbers"),
        ("where: x > 0\nchecks: [{name: a, where: x < 9}]", "has a `where` of its own"),
        ("checks: [{name: a, given: {x: 1}, let: {x: '2'}}]", "`given` sets `x`"),
        ("examples: [{given: {x: 1}, expect: 2, raises: E}]", "only one of `expect` and `raises`"),
        ("plots: [{title: P, given: {x: 1}, residuals: true}]", "`residuals` has no effect"),
        ("let: {x: 'np.ma.array([x])'}", "gives a `MaskedArray`, which cannot be sent whole"),
        ("let: {x: '[x, reference.f]'}", "gives the course's own `f`"),
        ("call: open(__import__('os').devnull).buffer.raw.close", "which cannot be compared"),
        ("requires: ['pandas, numpy']", "what you would give pip"),
        ("files: [../reference/task.py]", "which is not in exercises/"),
    ],
)
def test_what_would_be_ignored_or_lost_is_refused_at_its_line(keys, words):
    if keys.startswith("call"):
        keys = keys.replace("call: ", "call: f(x), ")
    write_course(ONE_NUMBER + keys, DOUBLE)
    with pytest.raises(GradeError) as caught, opened(Course(Path()), "task") as builder:
        builder.build()
    assert words in str(caught.value)
    assert "task.yaml:" in str(caught.value)


def test_a_shared_key_may_be_meant_for_a_later_check():
    checks = "checks: [{name: size, call: len(f(x))}, {name: items}]"
    write_course(f"{ONE_NUMBER}unordered: true\n{checks}", "def f(x):\n    return [x, 1]")
    assert status_of(graders.find_bank(Path()), "def f(x):\n    return [1, x]") == "passed"


def test_a_signature_that_the_reference_breaks_is_refused():
    write_course(ONE_NUMBER.replace("f(x)", "f(x) -> list"), "def f(x):\n    return (x,)")
    assert "returns a `tuple` where `function` says `list`" in one_line(grade(status=2))


def test_letter_case_is_free_only_in_multiple_choice_and_a_call_works_on_an_answer():
    spec = """
        title: T
        checks:
          - {name: letter, answer: letter}
          - {name: word, answer: word, hints: {Rising: Look again.}}
          - {name: cleaned, answer: cleaned}
          - {name: initial, answer: initial, multiple_choice: false}
          - {name: size, answer: items, call: len(items)}
    """
    solution = "letter, word, cleaned, initial, items = 'b', 'falling', 'de witt', 'D', [1, 2]"
    write_course(
        spec, "def unused(): pass", stub="letter = word = cleaned = initial = items = None"
    )
    write({"reference/task.py": solution})
    answer = "letter, word, cleaned, initial, items = '(B)', 'Falling', 'De Witt', 'd', [7, 8]"
    verdicts = {check["name"]: check["status"] for check in mark(answer, "task")["checks"]}
    assert [name for name in verdicts if verdicts[name] == "passed"] == ["letter", "word", "size"]


def test_a_missing_package_stops_everything_with_its_install_line():
    write_course(ONE_NUMBER + "requires: [sklearn, 'numpy>=2']", DOUBLE)
    grade("pack", "good.bank", status=0)
    bank = graders.find_bank(file=Path("good.bank"))
    assert bank.requires == ["numpy>=2", "scikit-learn"]
    bank.exercises[0].requires += ["absent-package", "numpy>=99"]
    graders.model.bank.write(bank, Path("bad.bank"))
    write({"class/one.py": DOUBLE, "exercises/course.yaml": "title: T\nrequires: [absent-package]"})
    commands = {
        ("class/one.py", "--bank", "bad.bank"): 'absent-package "numpy>=99"',
        ("class", "class", "--out", "out", "--bank", "bad.bank", "--disposable"): "absent-package",
        ("class/one.py",): "absent-package",
    }
    for command, packages in commands.items():
        shown = grade(*command, status=2)
        assert f"python -m pip install {packages}" in shown
        assert "/10" not in shown
    assert not Path("out/gradebook.csv").exists()


def test_what_the_stub_imports_is_required_but_not_what_only_the_solution_does():
    write_course(ONE_NUMBER, f"import scipy\n{DOUBLE}", stub="import pandas, math\ndef f(x): pass")
    assert graders.find_bank(Path()).requires == ["pandas"]


def test_a_search_that_breaks_is_an_error_and_not_an_empty_find():
    def broken(check):
        raise GradeError("The worker did not start.")

    def faulty(check):
        return check.no_such_field

    write_course(ONE_NUMBER, DOUBLE)
    with opened(Course(Path()), "task") as builder:
        assert search.counterexample(builder.plans, "seed", lambda _: False, 2).tried > 20
        with pytest.raises(GradeError, match=r"The search broke off\. The worker did not start"):
            search.counterexample(builder.plans, "seed", broken, 2)
        with pytest.raises(AttributeError):
            search.counterexample(builder.plans, "seed", faulty, 2)


def test_a_mutant_that_was_never_searched_for_is_not_called_equivalent():
    spec = "title: T\nfunction: f(x)\nchecks: [{name: a, given: {x: 2}}, {name: b, given: {x: 1}}]"
    write_course(spec, "def f(x):\n    return x if x < 9 else 0")
    shown = grade("verify", status=0)
    assert "no check has `inputs` to search" in shown
    assert "equivalent" not in shown
