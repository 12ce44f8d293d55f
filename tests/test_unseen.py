"""The public bank gives no hidden answer away, and a table made from it earns nothing.

Each guard is also tried switched off, to show that its test can fail.
"""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import graders
from driver import one_line, write_course
from graders import Submission
from graders.authoring import lookup
from graders.authoring.verify import verify
from graders.builder import exercise as building
from graders.builder import hiding, regimes
from graders.course.folder import Course
from graders.diagnose.evidence import Row
from graders.judge import shares
from graders.model import values
from graders.model.bank import Bank, Check
from graders.report import terminal, wording

guarded = pytest.mark.parametrize("is_guarded", [True, False], ids=["guard on", "guard off"])
SQUARE = "def f(n):\n    return n * n"
SHARE = 0.318273


def spec(most, checks="[{name: main, cases: 30}]"):
    return (
        f"title: T\nfunction: f(n)\ninputs: {{n: {{int: [0, {most}]}}}}\n"
        f"regimes: [decimals, medium]\nexamples: [{{given: {{n: 3}}}}]\nchecks: {checks}"
    )


def built(*course, **others):
    """The bank of a course, built in this process, where a guard can be switched off."""
    write_course(*course, **others)
    with building.opened(Course(Path()), "task") as builder:
        return Bank(title="T", order=["task"], assignments={}, exercises=[builder.build()])


def graded(bank, code):
    return graders.grade(bank, Submission("answer", {"task.py": code.encode()}))


def inputs(bank, hidden):
    checks = (check for check in bank.exercises[0].checks if check.hidden == hidden)
    return {check.inputs(case)["n"] for check in checks for case in range(check.size)}


def table(bank, otherwise="None"):
    """An answer that looks its results up in the public bank."""
    known = {
        check.inputs(case)["n"]: check.expected[case].value
        for check in bank.public().exercises[0].checks
        for case in range(check.size)
    }
    return f"def f(n):\n    return {known}.get(n, {otherwise})"


@guarded
@pytest.mark.parametrize("most", [20, 5000])
def test_a_table_of_the_public_cases_earns_nothing_and_is_flagged(most, is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(hiding.Separator, "unseen_cases", lambda *_: [])
    bank = built(spec(most, "[{name: main, cases: 30}, {name: one, given: {n: 7}}]"), SQUARE)
    (result,) = graded(bank, table(bank)).exercises
    assert (result.score, result.fits_only_public) == ((0, True) if is_guarded else (10, False))
    assert lookup.share_earned(bank.exercises[0]) == result.score / 10
    assert graded(bank, SQUARE).score == 10


@guarded
def test_a_table_cannot_guess_the_usual_result(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(hiding.Separator, "_with_other_results", lambda *_: [])
    bank = built(spec(10**6, "[{name: main, cases: 150}]"), "def f(n):\n    return not n % 25")
    assert (graded(bank, table(bank, "False")).score == 0) is is_guarded


@guarded
def test_written_cases_count_only_once_some_unseen_ones_are_right(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(shares, "solves_some_unseen", lambda _: True)
    checks = "[{name: main}, {name: one, given: {n: 7}}]\ncredit: all_or_nothing"
    bank = built(spec(5000, checks), SQUARE)
    answer = "def f(n):\n    return {3: 9, 7: 49}.get(n, -n - 1)"
    assert (graded(bank, answer).score == 0) is is_guarded


@guarded
@pytest.mark.parametrize("check", ["{name: more}", "{name: one, given: {n: 11}}"])
def test_hidden_cases_are_never_public_ones(check, is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(hiding.Separator, "_shown", lambda *_: set())
    bank = built(spec(20), SQUARE, hidden=f"checks: [{check}]")
    assert inputs(bank, hidden=True).isdisjoint(inputs(bank, hidden=False)) is is_guarded
    assert {0, 1, 20} <= inputs(bank, hidden=False)


def test_an_honest_slip_on_an_unseen_case_costs_part_of_its_check_and_is_explained():
    bank = built(spec(5000), SQUARE)
    slip = max(inputs(bank, hidden=True))
    result = graded(bank, f"def f(n):\n    return 0 if n == {slip} else n * n")
    assert (result.score, result.exercises[0].fits_only_public) == (9, False)
    shown = one_line(terminal.render(result))
    assert "passes the public cases of 'main', but fails on unseen ones" in shown
    assert str(slip) not in shown + msgspec.json.encode(result).decode()

    at_home = graded(bank.public(), SQUARE)
    assert (at_home.score, at_home.max_score, at_home.exercises[0].withheld_checks) == (10, 10, 0)
    assert wording.withheld(at_home).endswith("the checks above also run on unseen cases.")


def test_verify_says_when_a_domain_is_too_small_to_hide_anything():
    write_course(spec(6), SQUARE)
    Path("reference/seed.txt").unlink()
    verdict = verify(Course(Path()), "task")
    assert not verdict.faults
    assert "`main` has too few possible inputs" in verdict.remarks[-2]
    assert "A table of the public cases earns 100%" in verdict.remarks[-1]
    assert len(Path("reference/seed.txt").read_text()) > 30


def holds_share(bank):
    return values.encode(SHARE) in msgspec.msgpack.encode(bank.public())


@guarded
def test_a_public_bank_lacks_the_result_behind_a_condition(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(Check, "without_values", lambda check: check)
    bank = built(
        "title: T\nfunction: f()\nchecks: [{name: a share, holds: 0 <= result <= 1}]",
        f"def f():\n    return {SHARE}",
        mistakes=f"def nearly():\n    'A hint.'\n    return {SHARE}",
    )
    assert holds_share(bank) is not is_guarded


@guarded
def test_a_plot_shows_no_result_that_only_hidden_checks_compare(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(building, "shows_only_public", lambda *_: True)
    bank = built(
        "title: T\nfunction: f()\nchecks: [{name: a share, holds: 0 <= result <= 1}]\n"
        "plots: [{title: P, call: '[0, 1], [0, f()]'}]",
        f"def f():\n    return {SHARE}",
    )
    assert bool(bank.exercises[0].plots) is not is_guarded


@guarded
@pytest.mark.parametrize("is_format_1", [False, True])
def test_no_hint_tells_the_result_behind_a_condition(is_format_1, is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(Row, "expected", property(lambda row: row.check.expected[row.case]))
    bank = built(
        "title: T\nfunction: f()\nchecks: [{name: a share, holds: 0 <= result <= 1}]",
        f"def f():\n    return {SHARE}",
    )
    (check,) = bank.exercises[0].checks
    check.call = replace(check.call, is_format_1=is_format_1)
    result = graded(bank, "def f():\n    return 31.8273")
    assert result.exercises[0].failure.expected == "a result for which `0 <= result <= 1`"
    assert "0.318" not in msgspec.json.encode(result).decode()
    assert (Row(check, 0, None, True).want is None) is is_guarded


SPREAD = "title: T\nfunction: f(x)\ninputs: {x: {array: [[2, 9]]}}\nregimes: [tiny, clustered]\n"
SCALED = "def f(x):\n    return (x - x.mean()) / x.std()"


@guarded
def test_regimes_combine(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.delitem(regimes.REGIMES, "tiny+clustered")
    bank = built(SPREAD + "checks: [{name: main, cases: 20}]", SCALED)
    floored = SCALED.replace("x.std()", "(1 if x.std() < 1e-9 else x.std())")
    assert (graded(bank, floored).score < 10) is is_guarded


@pytest.mark.parametrize(
    "line", ["where: x.std() > 2e-8", "let: {x: 'x[: 9 // int(x.std() > 2e-8)]'}"]
)
def test_a_combined_regime_that_the_spec_cannot_take_is_no_error(line):
    bank = built(f"{SPREAD}{line}\nchecks: [{{name: main, cases: 9}}]", SCALED)
    assert "tiny+clustered" not in bank.exercises[0].checks[0].regimes
