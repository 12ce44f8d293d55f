"""Never fail a right answer, never pass a wrong one."""

import pytest
from msgspec.structs import replace

from accuracy import LABELLED, is_misjudged, marks, reseeded_bank, samples, without_known_mistakes
from driver import ROOT, grade, mark
from driver import marks as marks_of
from graders.model.result import Result

FILES = sorted(LABELLED.glob("*.yaml"))


def without_locating(bank):
    return replace(bank, exercises=[replace(each, locate=False) for each in bank.exercises])


def test_the_reference_has_full_marks_on_enough_cases():
    result = marks_of(ROOT / "reference", status=0)
    assert result["score"] == result["max_score"] > 0
    assert len(result["exercises"]) == 24
    for exercise in result["exercises"]:
        assert any(check["hidden"] for check in exercise["checks"])
        public = sum(check["cases"] for check in exercise["checks"] if not check["hidden"])
        assert public >= 200 or exercise["id"] == "concepts", exercise["id"]


def test_untouched_stubs_are_not_attempted():
    result = marks_of(ROOT / "exercises", status=1)
    assert {exercise["status"] for exercise in result["exercises"]} == {"not_attempted"}
    assert "Next: start `predict`" in grade(cwd=ROOT, status=1).splitlines()[-1]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_labelled_submissions_are_judged_rightly_and_mostly_diagnosed(bank, path):
    graded = list(marks(without_locating(bank), samples(path)))
    assert len(graded) == len(samples(path))
    assert [sample.id for sample, result in graded if is_misjudged(sample, result)] == []
    wrong = [result for sample, result in graded if sample.verdict == "wrong"]
    assert sum(result.diagnosis is not None for result in wrong) >= 0.8 * len(wrong)


def test_locating_changes_no_mark_and_mends_most_labelled_mistakes(bank):
    wrong = [each for each in samples(LABELLED / "core.yaml") if each.verdict == "wrong"][::3]
    located, plain = (
        [result for _, result in marks(each, wrong)] for each in (bank, without_locating(bank))
    )
    assert [result.score for result in located] == [result.score for result in plain]
    assert sum(bool(result.diagnosis.lines) for result in located) >= len(wrong) / 2


def test_general_patterns_alone_name_most_mistakes(bank):
    wrong = [each for each in samples(LABELLED / "core.yaml") if each.verdict == "wrong"]
    results = [result for _, result in marks(without_known_mistakes(bank), wrong)]
    assert sum(result.diagnosis is not None for result in results) >= 0.6 * len(wrong)


@pytest.mark.parametrize("seed", [1, 2])
def test_other_seeds_give_other_cases_and_the_same_verdicts(bank, seed):
    other = reseeded_bank(seed, ("core",))
    assert other.digest != bank.only(["core"]).digest
    graded = marks(without_locating(other), samples(LABELLED / "samples.yaml"))
    assert [sample.id for sample, result in graded if is_misjudged(sample, result)] == []


@pytest.mark.parametrize(
    "id, body",
    [
        ("mse", "return 0"),
        ("gradient", "return 0.0, 0.0"),
        ("mse", "return {3: 11 / 3, 2: 2.5}[len(args[0])] if args[0][0] in (3, 1) else 0"),
        ("line_through", "raise ValueError"),
        ("predict", "return 0 * args[2]"),
    ],
)
def test_a_constant_or_memorised_answer_earns_nothing(id, body):
    result = mark(f"def {id}(*args):\n    {body}\n", id)
    assert (result["status"], result["score"]) == ("failed", 0)


def test_a_score_that_just_reaches_the_bar_passes():
    assert (
        Result(bank="", course="", submission="", score=57, max_score=100, exercises=[]).percent
        == 57
    )


def test_a_nearly_right_answer_earns_part_of_the_points():
    code = "def line_through(p, q):\n    w = (q[1]-p[1]) / (q[0]-p[0])\n    return w, p[1] - w*p[0]"
    assert 5 < mark(code, "line_through", status=1)["score"] < 10
    mark(code, "line_through", "--fail-under", 50, status=0)


def test_questions_are_scored_only_when_hidden(bank):
    (concepts,) = bank.only(["concepts"]).exercises
    public = next(check for check in concepts.checks if check.hints)
    choice, hint = next(iter(public.hints.items()))
    right = (ROOT / "reference/concepts.py").read_text(encoding="utf-8")
    result = mark(f"{right}\n{public.call.code} = ' {choice.upper()}'\n", "concepts")
    assert result["score"] == result["max_score"]
    assert (result["status"], result["diagnosis"]["text"]) == ("failed", hint)
    assert result["failure"]["expected"] == ""
