"""What a wrong answer earns, and that the points add up."""

from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import graders
from driver import ROOT, guard_on_and_off, mark, write, write_course
from graders import GradeError, Submission
from graders.builder import baseline, mistake_credit
from graders.builder import exercise as building
from graders.course.folder import Course
from graders.grading import hidden_checks
from graders.judge import likeness, memorising, score, shares
from graders.judge.points import points_of
from graders.judge.verdict import judge
from graders.model import values
from graders.model.bank import Bank, Check, Exercise
from graders.model.call import Call
from graders.model.outcome import Outcome, Raised, Stop
from graders.model.terms import Limits, Rules


def square(n):
    return n * n


def check(name, inputs, solution=square, **fields):
    """A check of `f(n)`. The solution's exceptions are expected."""
    outcomes = [outcome_of(solution, n) for n in inputs]
    expected = [[each.value, None, each.raised and each.raised.name] for each in outcomes]
    made = Check(
        name=name,
        call=Call("f(n)", ("n",)),
        regimes=["whole"] * len(inputs),
        packed_arguments=values.join(values.encode([n]) for n in inputs),
        packed_context=values.join(values.encode({"n": n}) for n in inputs),
        packed_expected=values.join(map(values.encode, expected)),
        **fields,
    )
    baseline.add_to(made)
    return made


def unseen(solution=square):
    return check("unseen", range(200, 212), solution, hidden=True, confirms="main", weight=0)


def outcome_of(answer, n):
    try:
        return Outcome(answer(n))
    except Exception as error:
        return Outcome(raised=Raised([type(error).__name__]))


def task(*checks, points=10, credit="partial"):
    return Exercise(
        id="f", title="", prompt="", points=points, signature="f(n)", names=["f"], needs=[],
        stub="", files={}, rules=Rules(), limits=Limits(), checks=list(checks), mistakes={},
        credit=credit,
    )  # fmt: skip


def trials_of(exercise, answer):
    return [
        judge(each, [outcome_of(answer, each.inputs(case)["n"]) for case in range(each.size)])
        for each in exercise.checks
    ]


def marked(exercise, answer):
    return score.score(exercise, trials_of(exercise, answer))


def wrong_below(limit, solution=square):
    return lambda n: solution(n) if n >= limit else -n - 1


MAIN = check("main", range(2, 103))
EXAMPLES = check("examples", [500, 501], is_example=True)


@pytest.mark.parametrize("wrong, earns", [(0, 10), (1, 8), (30, 7), (50, 5), (90, 1), (100, 0)])
def test_a_failed_check_earns_its_share_of_the_cases_and_at_most_80_percent(wrong, earns):
    assert marked(task(MAIN), wrong_below(2 + wrong)).score == earns


def test_partial_credit_lifts_no_answer_above_90_percent():
    right = check("right", range(300, 320), weight=3)
    assert marked(task(MAIN, right), wrong_below(3)).earned == [1.5, 7.5]
    assert marked(task(MAIN, replace(right, weight=19)), wrong_below(3)).earned == [0, 9.5]


@pytest.mark.parametrize("credit", ["all_or_nothing", None])
def test_without_partial_credit_a_failed_check_earns_nothing(credit):
    assert marked(task(MAIN, EXAMPLES, credit=credit), wrong_below(3)).score == 0


def test_a_bank_from_before_credit_keeps_its_untidy_marks():
    exercise = task(MAIN, check("b", [300, 301]), check("c", [1, 400]), credit=None)
    result = marked(exercise, wrong_below(3))
    assert (result.score, sorted(loss.points for loss in result.losses)) == (3.33, [3.33, 3.34])


def test_a_case_that_repeats_another_counts_once():
    exercise = task(check("main", [*range(2, 13), *map(float, range(8, 13))]))
    assert marked(exercise, wrong_below(7)).score == 5


@pytest.mark.parametrize(
    "solution, lazy",
    [
        (lambda n: n % 5 == 0, lambda n: n == 5),  # True or false, and one case by heart.
        (lambda n: min(n % 7, 2), lambda n: 2 if n > 3 else -1),  # Few values.
        (lambda n: min(n, 70), lambda n: n),  # The input itself.
    ],
)
def test_what_takes_no_work_earns_next_to_nothing(solution, lazy):
    exercise = task(check("main", range(100), solution))
    assert marked(exercise, lazy).score <= 0.5
    assert marked(exercise, wrong_below(3, solution)).score == 8


def test_a_condition_counts_from_what_a_constant_meets_with_either_bank():
    exercise = task(check("main", range(100), lambda n: n + 1, holds="result > n or n < 50"))
    exercise.checks[0].right_by_constant = 50
    for each in (exercise, exercise.public()):
        assert marked(each, lambda n: n + (n < 75)).score == 5
    loose = check("main", range(100), lambda n: -n - 5, holds="result < 0 or n > 90")
    assert loose.right_by_constant == 100


def test_a_check_that_only_raises_or_has_one_case_is_all_or_nothing():
    raising = check("raises", range(-9, 0), lambda n: 1 // 0)
    exercise = task(MAIN, raising, check("one", [1000]), points=30)
    result = marked(exercise, lambda n: 1 // 0 if n < -1 else min(n * n, 50_000))
    assert result.earned == [10, 0, 0]


@guard_on_and_off
def test_a_few_lucky_cases_do_not_unlock_the_worked_examples(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(shares, "ENOUGH_TO_TRUST", 0)
    result = marked(task(EXAMPLES, MAIN), wrong_below(92))
    assert result.earned == ([0.5, 0.5] if is_guarded else [5, 0.5])


@pytest.mark.parametrize("known", [101, 100, 50, 10])
def test_a_table_of_some_of_the_public_cases_earns_nothing(known):
    table = {n: n * n for n in [*range(2, 2 + known), 500, 501]}
    assert marked(task(EXAMPLES, MAIN, unseen()), table.get).score == 0


@guard_on_and_off
@pytest.mark.parametrize("lucky, is_flagged", [((202,), True), ((202, 204, 206), False)])
def test_a_table_gains_nothing_by_missing_a_case_and_guessing_the_rest(
    lucky, is_flagged, is_guarded, monkeypatch
):
    def solution(n):
        return n % 2 == 0

    if not is_guarded:
        monkeypatch.setattr(memorising, "_luck", lambda *_: 1)
    exercise = task(check("main", range(100), solution), unseen(solution))
    result = marked(exercise, lambda n: solution(n) if 0 < n < 100 else n in lucky)
    assert (result.score == 0, result.fits_only_public) == (is_guarded, is_guarded and is_flagged)


@guard_on_and_off
def test_the_mark_tells_little_of_hidden_cases(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(shares, "HIDDEN_LEVELS", 100)
    exercise = task(check("main", range(300, 320)), replace(MAIN, name="h", hidden=True), points=99)
    results = [marked(exercise, wrong_below(limit)) for limit in range(3, 104, 5)]
    assert (len({result.score for result in results}) == 5) is is_guarded
    texts = {loss.text for result in results for loss in result.losses}
    assert texts == {"Fails the hidden check 'h'."}


def test_cases_after_a_hang_count_as_wrong():
    outcomes = [Outcome(-1), *(Outcome(n * n) for n in range(3, 64))]
    result = score.score(task(MAIN), [judge(MAIN, outcomes, Stop("time", len(outcomes)))])
    assert (result.score, result.losses[0].text) == (
        6,
        "Your answer did not finish in the check 'main'.",
    )


def test_the_cases_before_a_crash_count():
    bank = Bank(
        title="", order=["f"], assignments={}, exercises=[replace(task(MAIN), locate=False)]
    )
    code = b"import os\ndef f(n):\n    return n * n if n < 63 else os._exit(1)"
    assert graders.grade(bank, Submission("s", {"f.py": code})).score == 6


def test_an_answer_that_hung_has_little_time_for_the_unseen_cases():
    class Recorder(list):
        def try_hidden(self, exercises):
            self.extend((e.limits.seconds, each.name) for e in exercises for each in e.checks)
            return {}

    exercise, asked = task(MAIN, unseen(), replace(MAIN, name="h", hidden=True)), Recorder()
    hung = judge(MAIN, [Outcome(-1), *(Outcome(n * n) for n in range(3, 64))], Stop("time", 62))
    hidden_checks.try_hidden_checks(asked, [exercise], {"f": [hung]})
    assert asked == [(0.1, "unseen")]


@pytest.mark.parametrize(
    "points, weights, worth",
    [
        (10, [1, 1, 1], [3.5, 3.5, 3]),
        (10, [1] * 8, [1.25] * 8),
        (10, [99, 1], [9.9, 0.1]),
        (1, [1, 4, 2], [0.15, 0.55, 0.3]),
        (100, [1, 4, 2], [14, 57, 29]),
    ],
)
def test_points_are_tidy(points, weights, worth):
    exercise = task(*(replace(MAIN, weight=weight) for weight in weights), points=points)
    assert [each.available / 100 for each in points_of(exercise).checks] == worth


def test_the_usual_three_checks_are_counted_in_halves():
    exercise = task(EXAMPLES, MAIN, replace(MAIN, hidden=True))
    assert [each.available for each in points_of(exercise).checks] == [350, 300, 350]


SHORT = check("short", range(2, 12))


@settings(max_examples=60)
@given(
    points=st.sampled_from([0.05, 1, 2.5, 3.33, 7, 10, 100]),
    parts=st.lists(st.tuples(st.sampled_from([0.1, 1, 3, 50]), st.booleans()), max_size=6),
    limit=st.integers(3, 12),
)
def test_marks_add_up_and_a_public_bank_agrees(points, parts, limit):
    checks = [replace(SHORT, name=str(at), weight=w, hidden=h) for at, (w, h) in enumerate(parts)]
    exercise = task(check("right", [300, 301]), SHORT, *checks, points=points)
    result, worth = marked(exercise, wrong_below(limit)), points_of(exercise)
    assert result.score < points == worth.available / 100
    assert round(sum(result.earned), 9) == result.score
    assert round(result.score + sum(loss.points for loss in result.losses), 9) == points
    at_home = points_of(exercise.public())
    assert at_home.available + at_home.withheld == worth.available
    pairs = zip(exercise.checks, worth.checks, strict=True)
    assert at_home.checks == [each for check, each in pairs if not check.hidden]


SPEC = (
    "title: T\nfunction: f(n)\ninputs: {n: {int: [0, 5000]}}\nregimes: [decimals]\n"
    "checks: [{name: main, cases: 12}]\n"
)
SQUARE = "def f(n):\n    return n * n\n"


def built(credit="Credit: 70%", mistake="-n * n - 1", outline=""):
    mistakes = f'def off(n):\n    """A hint.\n\n    {credit}\n    """\n    return {mistake}\n'
    write_course(SPEC, SQUARE, mistakes=mistakes)
    write({"exercises/course.yaml": f"title: T\n{outline}"})
    with building.opened(Course(Path()), "task") as builder:
        return builder.build()


@guard_on_and_off
def test_a_known_mistake_earns_its_credit_only_if_made_on_unseen_cases(is_guarded, monkeypatch):
    exercise = built()
    assert exercise.mistakes == {"off": "A hint."}
    for each in (exercise, exercise.public()):
        result = marked(each, lambda n: -1 - n**2)
        assert (result.score, sum(result.earned), result.losses[0].points) == (7, 7, 3)
    if not is_guarded:
        matches = likeness._matches
        monkeypatch.setattr(likeness, "_matches", lambda t, m: t.check.hidden or matches(t, m))
    public = [exercise.checks[0].inputs(case)["n"] for case in range(exercise.checks[0].size)]
    assert (marked(exercise, {n: -1 - n**2 for n in public}.get).score == 0) is is_guarded


def test_a_stated_credit_is_never_rounded_up_to_full_marks():
    assert marked(built("credit: 99 %"), lambda n: -1 - n**2).score == 9.5


def test_a_course_can_turn_all_partial_credit_off():
    exercise = built(outline="credit: all_or_nothing")
    assert (exercise.credit, marked(exercise, lambda n: -1 - n**2).score) == ("all_or_nothing", 0)


@pytest.mark.parametrize("written", ["100%", "-5%", "0.7", "half", "", "70% of the points"])
def test_a_bad_credit_is_refused_with_its_line(written):
    write({"m.py": f'def off(n):\n    """A hint.\n\n    Credit: {written}\n    """\n'})
    with pytest.raises(GradeError, match=r"m\.py:4: `off` states .* like `Credit: 70%`"):
        mistake_credit.stated_in(Path("m.py"))


@pytest.mark.parametrize("mistake", ["0", "1 // 0"])
def test_a_mistake_that_looks_like_a_constant_may_state_no_credit(mistake):
    with pytest.raises(GradeError, match=r"task\.py:4: the checks cannot tell .* Delete this line"):
        built(mistake=mistake)


def test_a_broken_rule_and_a_missing_answer_are_explained():
    exercise = replace(task(MAIN), rules=Rules(forbid=["pow"]))
    bank = Bank(title="", order=["f"], assignments={}, exercises=[exercise])
    for code, words in [(b"def f(n):\n    return pow(n, 2)", "breaks a rule"), (b"", "no answer")]:
        (result,) = graders.grade(bank, Submission("s", {"f.py": code})).exercises
        assert (result.score, result.checks[0].earned, result.losses[0].points) == (0, 0, 10)
        assert words in result.losses[0].text


def test_right_weights_in_a_column_get_most_of_the_points_of_the_built_in_course():
    code = (
        "import numpy as np\ndef normal_equation(X, y):\n    return np.linalg.pinv(X) @ y[:, None]"
    )
    result = mark(code, "normal_equation", "--course", ROOT, status=1)
    assert (result["score"], [loss["points"] for loss in result["losses"]]) == (8, [2])
    assert "Credit" not in msgspec.json.encode(result).decode()
