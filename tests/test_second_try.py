"""One mistake is paid for once, and the solutions that this takes stay secret."""

import contextlib
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import graders
from driver import guard_on_and_off, notebook, write
from graders import Submission
from graders.builder import exercise as building
from graders.builder import right_helpers
from graders.course import full_banks
from graders.course.folder import Course
from graders.grading import second_try
from graders.model import bank as banks
from graders.model.bank import Bank
from graders.runner.processes import ProcessRunner

SECRET = "secret_factor"
SOLUTIONS = {
    "double": f"{SECRET} = 2\ndef double(n):\n    return {SECRET} * n\n",
    "odd": "from double import double\ndef odd(n):\n    return double(n) + 1\n",
    "top": "from odd import odd\ndef top(n):\n    return odd(n) ** 2\n",
}
NEEDS = {"double": [], "odd": ["double"], "top": ["odd"]}
WRONG = "def double(n):\n    return n + 2\n"
STUB = "def double(n):\n    raise NotImplementedError\n"
ODD = "def odd(n):\n    return 1 + double(n)\n"


def built(*ids, **solutions):
    files = {"exercises/course.yaml": "title: T\n", "reference/seed.txt": "seed"}
    for id, solution in (SOLUTIONS | solutions).items():
        files[f"reference/{id}.py"] = solution
        files[f"exercises/{id}.py"] = f"def {id}(n):\n    raise NotImplementedError\n"
        files[f"exercises/{id}.yaml"] = (
            f"title: T\nfunction: {id}(n)\nneeds: {NEEDS[id]}\ninputs: {{n: {{int: [0, 5000]}}}}\n"
            "regimes: [decimals]\nchecks: [{name: main, cases: 8}]\nlocate: false\n"
        )
    write(files)
    exercises = []
    for id in ids:
        with building.opened(Course(Path()), id) as builder:
            exercises.append(builder.build())
    return Bank(title="T", order=list(SOLUTIONS), assignments={}, exercises=exercises)


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("chain")):
        return built(*SOLUTIONS)


def graded(bank, files, **options):
    submission = Submission("s", {name: text.encode() for name, text in files.items()})
    return graders.grade(bank, submission, **options)


@pytest.mark.parametrize(
    "files",
    [
        {"hw.py": WRONG + ODD},
        {"hw.py": STUB + ODD},
        {"hw.py": "def double(n)\n    return n\n" + ODD},
        {"hw.ipynb": notebook(WRONG, ODD)},
        {"double.py": WRONG, "odd.py": "from double import double\n" + ODD},
        {"double.py": STUB, "odd.py": "import double as d\n" + ODD.replace("double", "d.double")},
        {"odd.py": "from double import double\n" + ODD},
    ],
    ids=["same file", "stub", "syntax error", "notebook", "imported", "module", "no file"],
)
def test_a_right_answer_does_not_pay_for_its_helper(chain, files):
    double, odd, _ = graded(chain, files).exercises
    assert (double.score, odd.score, odd.status, odd.losses) == (0, 10, "passed", [])
    assert "marked with a right `double`" in odd.notes[-1]


def test_a_chain_pays_once_and_an_answers_own_mistake_still_costs(chain):
    top = "def top(n):\n    return odd(n) ** 2\n"
    for code, scores in [(top, [0, 10, 10]), (top.replace("2", "3"), [0, 10, 0])]:
        result = graded(chain, {"hw.py": WRONG + ODD + code})
        assert [each.score for each in result.exercises] == scores


def test_the_first_mark_stays_if_it_is_the_better(chain):
    code = WRONG + "def odd(n):\n    return 2 * double(n) - 3 if n else 0\n"
    helped, alone = (
        graded(replace(chain, exercises=[exercise]), {"hw.py": code}).exercises[0]
        for exercise in (chain.exercises[1], replace(chain.exercises[1], right_helpers=[]))
    )
    assert helped == alone
    assert helped.score > 0


def test_only_a_full_bank_holds_solutions_and_it_is_known_by_them(chain):
    assert SECRET.encode() in banks.dumps(chain)
    assert SECRET.encode() not in banks.dumps(chain.public())
    public_checks = replace(chain.exercises[1], checks=chain.public().exercises[1].checks)
    banks.write(replace(chain, exercises=[public_checks]), Path("notes.txt"))
    assert full_banks.holds_one(Path("notes.txt"))


SPY = """
def odd(n):
    found = str(list(double.__globals__)[-2:])
    print(found)
    if n == {first}:
        raise ModuleNotFoundError(found, name=found)
    return found if n == {second} else 1 + double(n)
"""


def spy(chain):
    first, second = (chain.exercises[1].checks[0].inputs(case)["n"] for case in (0, 1))
    return {"hw.py": WRONG + SPY.format(first=first, second=second)}


def test_not_even_staff_see_what_a_second_try_prints_raises_or_returns(chain, monkeypatch):
    seen, score = [], second_try.score
    monkeypatch.setattr(second_try, "score", lambda *a, **k: seen.append(a[1]) or score(*a, **k))
    result = graded(chain, spy(chain), staff=True)
    assert SECRET in repr([trial.outcomes for trial in seen[0]])
    assert SECRET not in msgspec.json.encode(result).decode()
    assert [loss.text for loss in result.exercises[1].losses] == ["Fails 'main'."]


def test_a_fault_in_a_second_try_quotes_nothing(chain, monkeypatch):
    def fail(_, trials, **__):
        raise ValueError(trials[0].outcomes)

    monkeypatch.setattr(second_try, "score", fail)
    result = graded(chain.only(["odd"]), spy(chain), staff=True)
    assert result.exercises[0].status == "error"
    assert SECRET not in msgspec.json.encode(result).decode()


def test_a_worker_with_right_helpers_serves_one_exercise(chain):
    """The second try of `top` holds the solution of `odd`, which `odd` must never meet."""
    sent = []

    class Recording(ProcessRunner):
        def start(self, *arguments):
            worker, log = super().start(*arguments), []
            answer = worker.answer
            worker.answer = lambda orders: log.extend(orders) or answer(orders)
            sent.append(log)
            return worker

    graded(chain, {"hw.py": WRONG + ODD + "def top(n):\n    return odd(n)"}, runner=Recording())
    helped = [log for log in sent if SECRET in repr(log)]
    called = [{name for order in log for name in getattr(order, "names", [])} for log in helped]
    assert called == [{"odd"}, {"top"}]
    assert "double(n) + 1" not in repr(helped[0])


def test_a_helper_is_cut_down_to_what_it_uses():
    both = SOLUTIONS["double"] + "def odd(n):\n    return n + n + 1\n"
    (helper,) = built("odd", double=both).exercises[0].right_helpers
    assert "odd" not in helper.modules["double"]


@guard_on_and_off
def test_a_helper_that_uses_the_solution_is_left_out(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(right_helpers, "_holds_the_solution", lambda *_: False)
    double = "from odd import odd\ndef double(n):\n    return odd(n) - 1\n"
    bank = built("odd", double=double, odd="def odd(n):\n    return n + n + 1\n")
    assert (b"n + n + 1" not in banks.dumps(bank)) is is_guarded


@guard_on_and_off
def test_a_helper_that_is_the_solution_earns_nothing(is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(right_helpers, "_does_the_task", lambda *_: False)
    bank = built(
        "odd",
        double="def double(n):\n    return 2 * n + 1\n",
        odd="def odd(n):\n    return n + n + 1\n",
    )
    result = graded(bank, {"hw.py": STUB + "def odd(n):\n    return double(n)\n"})
    assert result.score == (0 if is_guarded else 10)


@guard_on_and_off
def test_a_stub_cannot_hide_a_broken_rule(chain, is_guarded, monkeypatch):
    if not is_guarded:
        monkeypatch.setattr(second_try, "breach_of", lambda *_: None)
    odd = chain.exercises[1]
    odd = replace(odd, rules=replace(odd.rules, forbid=["math.floor"]))
    code = (
        "import math\ndef odd(n):\n    m = double(n) + 1\n    return vars(math)['roolf'[::-1]](m)"
    )
    result = graded(replace(chain, exercises=[odd]), {"hw.py": STUB + code})
    assert result.score == (0 if is_guarded else 10)
