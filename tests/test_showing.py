"""A failure as the student meets it: the call to paste, the case, the lines, steps and points."""

import ast
import re
import sys
import textwrap
import time
import types

import numpy as np
import pytest
from click import unstyle
from hypothesis import given, settings
from msgspec.structs import replace

from driver import ROOT, SUM_NOT_MEAN, notebook, write
from graders.course import cache
from graders.course.folder import Course
from graders.diagnose.evidence import Finding
from graders.diagnose.surroundings import surroundings_of
from graders.grading import grade, locating
from graders.grading.attempt import Attempt
from graders.model import values
from graders.model.call import Call
from graders.model.pasting import write_call
from graders.model.result import Loss
from graders.model.steps import Recording, Step, Variable
from graders.model.values.kinds.function import with_source
from graders.model.values.writing import Surroundings
from graders.pulls.actions import annotations
from graders.report import html, junit, markdown, task, terminal
from graders.submission.files import Submission
from graders.submission.source import Source
from value_strategies import NAMES, any_value, assert_same

NUMPY = "import numpy as np\n"


def run(call, names):
    """The value of the last line of a call, when it is run among these names."""
    *statements, last = ast.parse(call).body
    exec(compile(ast.Module(statements, []), "call", "exec"), names)
    return eval(compile(ast.Expression(last.value), "call", "eval"), names)


def below(code, call):
    names = {"__name__": "answer"}
    exec(textwrap.dedent(code), names)
    return run(call, names)


def graded(bank, id, code, file="a.py", locate=True, **options):
    (exercise,) = bank.only([id]).public().exercises
    limits = replace(exercise.limits, seconds=0.2)
    one = replace(bank, exercises=[replace(exercise, locate=locate, limits=limits)])
    return grade(one, Submission("test", {file: textwrap.dedent(code).encode()}), **options)


def marked(*arguments, **options):
    return graded(*arguments, **options).exercises[0]


@pytest.fixture(autouse=True)
def without_the_search(monkeypatch):
    """What is shown must not depend on whether an answer can be mended."""
    monkeypatch.setattr(locating, "locate", lambda attempt, evidence, finding: finding)


def pasted(value, code=""):
    """A value as the call `x` that is written for a file makes it again."""
    surroundings = surroundings_of(Source("a.py", code.encode()), {}, has_objects=True)
    call = write_call(Call("x", ("x",)), {"x": values.plain_copy(value)}, surroundings)
    return call, below(code, call)


@settings(max_examples=80)
@given(any_value)
def test_any_value_is_written_as_python_that_makes_it_again(value):
    inputs = {"x": values.Decoder(exact=True)(values.encode(value))}
    call = write_call(Call("x", ("x",)), inputs, Surroundings(defined=set(NAMES)))
    assert_same(run(call, dict(NAMES)), value)


def test_a_function_is_written_with_what_it_takes_from_outside():
    def scaled(k):
        return with_source(lambda x: np.sqrt(x) * k, "lambda x: np.sqrt(x) * k")

    assert [each(4) for each in pasted([scaled(-3), abs, np.negative])[1]] == [-6, 4, -4]


def test_objects_are_made_by_a_plain_constructor_and_may_form_a_long_ring():
    code = "class Link:\n    def __init__(self, n, to):\n        self.n, self.to = n, to\n"
    first = last = below(code, "Link(0, None)")
    for n in range(1, 1500):
        first = type(last)(n, first)
    last.to = first
    call, copy = pasted(first, code)
    assert call.startswith("link_1 = Link(n=0, to=None)")
    walker = copy
    for _ in range(1500):
        walker = walker.to
    assert walker is copy


def test_an_import_leaves_the_students_own_names_alone():
    code = "from datetime import datetime\ndef year():\n    return datetime(2020, 1, 1).year\n"
    day = below("import datetime", "datetime.date(2024, 2, 29)")
    call, copy = pasted(day, code)
    assert (copy, below(code, f"{call}\nyear()")) == (day, 2020)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("folder", [".", "docs/first-year", "docs/pandas-lab"])
def test_the_calls_of_every_exercise_run_below_its_solution(folder, monkeypatch, tmp_path):
    course = Course(ROOT / folder)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(course.reference)
    known = set(sys.modules)
    for exercise in cache.load_bank(course).public().exercises:
        write(exercise.files)
        code = (course.reference / f"{exercise.id}.py").read_text(encoding="utf-8")
        solution = types.ModuleType("solution")
        exec(code, vars(solution))
        surroundings = surroundings_of(Source("a.py", code.encode()), exercise.files, True)
        for check in (each for each in exercise.checks if not (each.holds or each.call.prints)):
            for case in (at for at in {0, check.size // 2} if not check.expected[at].raises):
                call, want = (
                    write_call(check.call, check.inputs(case), surroundings),
                    check.expected[case],
                )
                got = values.plain_copy(run(call, dict(vars(solution))))
                assert not values.compare(got, want.value, want.tolerance, check.unordered), call
        page = task.as_markdown(exercise).partition("## Examples")[2]
        for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
            for example in (each for each in block.split("\n\n") if "# raises" not in each):
                run(example, dict(vars(solution)))
    for name in set(sys.modules) - known:
        if str(course.reference) in str(getattr(sys.modules[name], "__file__", "")):
            del sys.modules[name]


@pytest.mark.parametrize(
    "code",
    [
        SUM_NOT_MEAN,
        NUMPY + SUM_NOT_MEAN,
        "import numpy as numbers\n" + SUM_NOT_MEAN,
        "def mse(a, b):\n    return ((a - b) ** 2).sum()",
        "def mse(y_true, y_pred, /):\n    return ((y_true - y_pred) ** 2).sum()",
        "def mse(y_pred, y_true):\n    return ((y_true - 2 * y_pred) ** 2).mean()",
        "def mse(a, b, seen=[]):\n    seen += list((a - b) ** 2)\n    return sum(seen) / len(a)",
        "np = 2\ndef mse(y_true, y_pred):\n    return ((y_true - y_pred) ** np).sum()",
    ],
)
def test_the_shown_call_gives_the_shown_result(bank, code):
    failure = marked(bank, "mse", code).failure
    assert below(code, failure.call) == pytest.approx(float(failure.got))
    assert ("import" in failure.call) == ("import" not in code)


@pytest.mark.parametrize(
    "code, name",
    [
        ("def mse(y_true, y_pred):\n    return np.mean((y_true - y_pred) ** 2)", "np"),
        ("def mse(a, b):\n    return ((y_true - b) ** 2).mean()", "y_true"),
    ],
)
def test_the_shown_call_does_not_supply_a_name_that_the_answer_lacks(bank, code, name):
    with pytest.raises(NameError, match=name):
        below(code, marked(bank, "mse", code).failure.call)


def test_a_large_call_is_whole_in_the_result_and_short_in_the_terminal(bank):
    code = "def mse(a, b):\n    return ((a - b) ** 2).mean() if len(a) < 300 else -1"
    result = graded(bank, "mse", code)
    assert below(code, result.exercises[0].failure.call) == -1
    shown = terminal.render(result)
    assert "Shortened" in shown
    assert len(shown) < 2500
    assert result.exercises[0].failure.call in html.render(result)


def test_the_shown_case_hides_no_part_of_the_result(bank):
    code = "def gradient(w, b, x, y):\n    e = w * x + b - y\n    return (e * x).mean(), e.mean()"
    failure = marked(bank, "gradient", NUMPY + code).failure
    assert all(ast.literal_eval(failure.expected))
    assert len(failure.call) < 90


def test_the_hint_is_about_the_part_that_is_shown_to_be_wrong(bank):
    code = """\
        def line_through(p, q):
            if p[0] == q[0]:
                raise ValueError
            w = (q[1] - p[1]) / (q[0] - p[0])
            return round(w, 3), p[1] + w * p[0]
    """
    result = marked(bank, "line_through", code)
    assert result.diagnosis.text.startswith("`result[0]` is rounded")
    assert result.failure.difference.startswith("`result[0]`")


def test_a_failed_exercise_has_no_picture_that_looks_right(bank):
    def titles(expression):
        code = f"{NUMPY}def predict(w, b, x):\n    return {expression}"
        return [figure.title for figure in marked(bank, "predict", code, figures=True).figures]

    assert titles("w * x + b") == titles("w * x - b") == ["The line for w = 2 and b = 1"]
    assert titles("w * x + b + 1e-4") == []
    long_only = "w * x + b if np.size(x) < 6 else x"
    assert titles(long_only) == ["The result of the call above, item by item"]


def test_only_a_suspected_line_is_shown(bank):
    assert marked(bank, "mse", SUM_NOT_MEAN).failure.line is None
    assert marked(bank, "mse", "def mse(a, b):\n    a = 1\n    a[0]").failure.line.number == 3


def test_each_proved_line_is_shown_once_in_every_report(bank, monkeypatch):
    def prove(attempt, evidence, finding):
        return Finding("found", "Here.", lines=[evidence.definition.cell.line(at) for at in (2, 3)])

    monkeypatch.setattr(locating, "locate", prove)
    code = "def mse(a, b):\n    first = a + b\n    second = first * 2\n    return second.maen()"
    result = graded(bank, "mse", code, steps=True)
    (exercise,) = result.exercises
    assert (exercise.failure.line.number, exercise.failure.stopped_at.number) == (2, 4)
    assert [line.number for line in exercise.listings[0].lines if line.is_marked] == [2, 3]
    exercise.steps = []
    plain = junit.explanation(exercise, exercise.checks[0])
    for text in (terminal.render(result), html.render(result), markdown.render(result), plain):
        assert text.count("first = a + b") == text.count("second = first * 2") == 1
    (annotation,) = annotations(result, "")
    assert annotation.startswith("::error file=a.py,line=2,")
    assert "second = first * 2" in annotation


def test_the_steps_follow_helpers_and_give_shapes(bank):
    code = """\
        def square(x, times=2):
            return x * square(x, times - 1) if times else 1
        def mse(a, b):
            gaps = a[:, None] - b
            return square(gaps).mean()
    """
    result = graded(bank, "mse", code, steps=True)
    steps = result.exercises[0].steps
    assert [(step.line, step.depth) for step in steps] == [
        *[(3, 0), (4, 0), (1, 1), (1, 2), (1, 3), (2, 3), (2, 2), (2, 1), (5, 0)]
    ]
    ((name, shape),) = [(each.name, each.shape) for each in steps[1].changes]
    assert name == "gaps"
    assert re.fullmatch(r"\((\d), \1\)", shape)
    assert float(steps[-1].result.value) == pytest.approx(
        float(result.exercises[0].failure.got), 1e-5
    )
    assert [listing.lines[0].number for listing in result.exercises[0].listings] == [3, 1]
    assert f"shape {shape}" in html.render(result)
    assert f"shape {shape}" in markdown.render(result)


def test_steps_are_recorded_only_on_request_and_never_in_an_exam(bank):
    raises = "def mse(a, b):\n    return a.maen()"
    assert marked(bank, "mse", raises, figures=True).steps[-1].event == "raise"
    for result in (
        marked(bank, "mse", raises),
        marked(bank, "mse", raises, locate=False, steps=True),
    ):
        assert result.steps == result.listings == []


def test_a_long_loop_shows_its_first_and_last_steps(bank):
    code = "def mse(a, b):\n    for i in range(100):\n        last = i\n    return -last"
    result = graded(bank, "mse", code, steps=True)
    steps = result.exercises[0].steps
    assert (len(steps), steps[-1].number, steps[-1].result.value) == (36, 203, "-99")
    assert "167 steps left out" in html.render(result)


def test_an_endless_loop_does_not_cost_its_time_again(bank, monkeypatch):
    took, run_one = [], Attempt.run_one

    def timed(*arguments):
        began, reply = time.monotonic(), run_one(*arguments)
        took.append((time.monotonic() - began, reply.stop))
        return reply

    monkeypatch.setattr(Attempt, "run_one", timed)
    result = marked(bank, "mse", "def mse(a, b):\n    while True:\n        a = b", steps=True)
    assert result.steps[-1].is_cut_off
    assert result.failure.line.number in (2, 3)
    assert [stop for _, stop in took] == [None]


def test_steps_in_a_notebook_run_none_of_an_objects_own_code(bank):
    odd = """\
class Odd(list):
    def __init__(self, n):
        self.n = n
    def __repr__(self):
        while True: pass
    __iter__ = __len__ = __str__ = __repr__
"""
    cells = notebook(odd, "def mse(a, b):\n    odd = Odd(3)\n    return -odd.n")
    steps = marked(bank, "mse", cells, file="a.ipynb", steps=True).steps
    assert [(step.cell, step.line) for step in steps] == [(3, 1), (2, 2), (2, 3), (3, 2), (3, 3)]
    assert (steps[2].changes, steps[3].changes) == (
        [Variable("self.n", "3")],
        [Variable("odd", "[]")],
    )


def test_forged_steps_are_cut_down_and_stay_text(bank, monkeypatch):
    run_one = Attempt.run_one
    huge = [Variable("<script>", "```\n# " * 9999)] * 99
    forged = [
        Step(number=-5, event="line", file=file, line=1, depth=10**9, changes=huge, code="lie")
        for file in ("a.py", "elsewhere.py")
    ] * 500

    def forging(*arguments):
        return replace(run_one(*arguments), steps=Recording(forged, 10**12))

    monkeypatch.setattr(Attempt, "run_one", forging)
    result = graded(bank, "mse", SUM_NOT_MEAN, steps=True)
    assert {step.code for step in result.exercises[0].steps} == {SUM_NOT_MEAN.splitlines()[0]}
    assert "<script>" not in html.render(result)
    assert len(html.render(result)) < 100_000
    assert "\n# " not in markdown.render(result)


def test_reports_give_the_points_of_each_check_and_each_loss(bank):
    result = graded(bank, "mse", SUM_NOT_MEAN)
    (exercise,) = result.exercises
    exercise.score, exercise.losses = 1.5, [Loss(2.5, "It fails on <b>ties</b>.")]
    exercise.checks = exercise.checks[:1]
    for check in exercise.checks:
        check.points, check.earned = 4, 1.5
    for text in (unstyle(terminal.render(result)), html.render(result), markdown.render(result)):
        assert "1.5/4" in text
        assert "It fails on" in text
    assert "<b>ties" not in html.render(result) + markdown.render(result)
    for check in exercise.checks:
        check.earned = None
    assert "lost 2.5 | It fails on" in unstyle(terminal.render(result))
    assert '<td class="number">4</td>' in html.render(result)
