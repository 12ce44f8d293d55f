"""A wrong answer is mended in its worker, and the student is told the line and the idea."""

import contextlib
import json
import textwrap
from pathlib import Path

import pytest
from msgspec.structs import replace

import graders
from driver import ROOT, SUM_NOT_MEAN, grade, guard_on_and_off, mark, notebook, write, write_course
from graders.grading import locating
from graders.model.terms import Rules
from graders.repair import bench
from graders.submission.files import Submission
from graders.worker import replaying, wire

SEARCH = """\
def search(x, seq):
    for i in range(len(seq)):
        if x <= seq[i]:
            return i
    return len(seq)
"""
REMOVE = """\
def remove_extras(lst):
    kept = []
    for item in lst:
        if item not in kept:
            kept.append(item)
    return kept
"""
TWO_FAULTS = SEARCH.replace("<=", "<").replace("    return len(seq)\n", "")


@pytest.fixture(scope="module")
def first_year():
    return graders.find_bank(ROOT / "tools/refactory-course")


def result_of(bank, code, file="a.py", **changes):
    id = next(each.id for each in bank.exercises if f"def {each.names[0]}(" in code)
    part = bank.only([id])
    part = replace(part, exercises=[replace(part.exercises[0], **changes)])
    return graders.grade(part, Submission("s", {file: code.encode()}), staff=True).exercises[0]


def lines_of(result):
    return [line.number for line in result.diagnosis.lines] if result.diagnosis else []


@pytest.mark.parametrize(
    "right, old, new, id, line",
    [
        (SEARCH, "<=", "<", "comparison-boundary", 3),
        (SEARCH, "<=", ">", "comparison-reversed", 3),
        (SEARCH, "    return len(seq)\n", "", "missing-return", 4),
        (SEARCH, "    return len", "        else:\n            return len", "return-in-loop", 6),
        (SEARCH, "range(len(seq))", "range(len(seq) - 1)", "off-by-one", 2),
        (SEARCH, "range(len(seq))", "len(seq)", "loop-over-number", 2),
        (SEARCH, "seq[i]", "i", "position-for-item", 3),
        (SEARCH, "return i", "return seq[i]", "item-for-position", 4),
        (SEARCH, "return len(seq)", "return -1", "wrong-value-returned", 5),
        (SEARCH, "return len(seq)", "return i + 1", "unhandled-empty", 5),
        (SEARCH, "return len(seq)", "print(len(seq))", "printed-not-returned", 5),
        (REMOVE, "kept.append(item)", "kept += item", "item-added-as-collection", 5),
        (REMOVE, "kept.append(item)", "kept = kept.append(item)", "method-gives-none", 5),
        (REMOVE, "not in kept", "not in lst", "wrong-variable", 4),
        (REMOVE, "not in kept", "not in seen", "unknown-name", 4),
        (REMOVE, "    return kept", "    kept.sort()\n    return kept", "wrong-order", 6),
        (REMOVE, "return kept", "return tuple(kept)", "wrong-type", 6),
        (REMOVE, "return kept", "return list(set(kept))", "set-has-no-order", 6),
    ],
)
def test_a_common_fault_gets_its_line_and_its_cause(first_year, right, old, new, id, line):
    result = result_of(first_year, right.replace(old, new))
    assert (result.diagnosis.id, lines_of(result)) == (id, [line])
    assert result.diagnosis.text.startswith(f"Line {line}: ")
    assert result_of(first_year, result.repair.source).status == "passed"


@pytest.mark.parametrize(
    "code, id",
    [
        ("def residuals(y_true, y_pred):\n    return y_true - y_pred", "sign"),
        ("def mse(a, b):\n    return (a - b) ** 2", "not-combined"),
        ("def mse(a, b):\n    return ((a.reshape(-1, 1) - b) ** 2).mean()", "wrong-shape"),
        ("def mse(a, b):\n    return ((a - b) ** 2).mean() / 2", "constant-factor"),
        ("def predict(w, b, x):\n    return 3 * x + b", "hard-coded"),
        ("def standardize(X):\n    return (X - X.mean()) / X.std()", "wrong-axis"),
        ("def predict_many(w, b, X):\n    return X.T @ w + b", "transposed"),
    ],
)
def test_numeric_faults_are_located_too(bank, code, id):
    result = result_of(bank, code, mistakes={})
    assert (result.diagnosis.id, lines_of(result)) == (id, [2])


def test_two_faults_are_both_named_and_no_edit_is_shown():
    write({"a.py": TWO_FAULTS})
    course = ["--course", ROOT / "tools/refactory-course", "--only", "search"]
    output = grade("a.py", *course, "--report", "r.json", "--report", "r.html", "--report", "r.md")
    assert "Line 3: this comparison gives the wrong answer when `x` equals `seq[i]`." in output
    (exercise,) = json.loads(Path("r.json").read_text())["exercises"]
    assert [line["number"] for line in exercise["diagnosis"]["lines"]] == [3, 4]
    assert "repair" not in exercise
    for text in (output, *(path.read_text(encoding="utf-8") for path in Path().glob("r.*"))):
        assert "x <= seq" not in text
        assert "x &lt;= seq" not in text
    assert "x <= seq[i]" in mark(TWO_FAULTS, "search", *course[:2], "--staff")["repair"]["source"]


def test_the_repair_leaves_other_lines_as_they_were(first_year):
    top, end = "# Größe  \r\n\r\nprint( 'demo' )\r\n", "\r\n\r\nsearch(1,[2])  # No line break"
    code = top + SEARCH.replace("\n", "\r\n") + end
    assert result_of(first_year, code.replace("<=", "<")).repair.source == code


def test_a_fault_is_found_in_a_helper_in_a_notebooks_cell(first_year):
    helper = "%time x = 1\ndef fits(x, item):\n    return x < item"
    cells = [helper, SEARCH.replace("x <= seq[i]", "fits(x, seq[i])")]
    result = result_of(first_year, notebook(*cells), "a.ipynb")
    assert result.diagnosis.text.startswith("Cell 2, line 3: this comparison")
    assert json.loads(result.repair.source) == json.loads(
        notebook(helper.replace("<", "<="), cells[1])
    )


def test_a_type_hint_that_was_never_imported_is_no_obstacle(first_year):
    assert lines_of(result_of(first_year, TWO_FAULTS.replace("seq):", "seq: List[int]):", 1))) == [
        3,
        4,
    ]


def test_a_known_mistake_keeps_its_words_and_gains_the_line(bank):
    result = result_of(bank, SUM_NOT_MEAN)
    assert result.diagnosis.text == bank.only(["mse"]).exercises[0].mistakes[result.diagnosis.id]
    assert lines_of(result) == [2]


def test_without_a_repair_there_is_no_line(first_year):
    result = result_of(first_year, "def remove_extras(lst):\n    return lst[::3] * 2\n")
    assert (result.status, lines_of(result)) == ("failed", [])
    assert not result.repair


@pytest.mark.parametrize("where", ["exercises/task.yaml", "exercises/course.yaml"])
def test_locating_can_be_turned_off_and_changes_no_mark(where):
    write_course(
        "title: T\nfunction: f(n)\ninputs: {n: {int: [0, 9]}}\n", "def f(n):\n    return n < 5"
    )
    wrong = "def f(n):\n    return n <= 5\n"
    located = result_of(graders.find_bank(Path()), wrong)
    write({where: Path(where).read_text() + "locate: false\n"})
    exam = result_of(graders.find_bank(Path()).public(), wrong)
    assert (lines_of(located), lines_of(exam), bool(exam.repair)) == ([2], [], False)
    assert result_of(graders.find_bank(Path()), wrong).score == located.score


@guard_on_and_off
def test_a_repair_may_not_break_a_rule(first_year, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(locating, "broken_rule", lambda *_: None)
    code = "def remove_extras(lst):\n    return list(set(lst))\n"
    result = result_of(first_year, code, rules=Rules(forbid=["dict.fromkeys"]))
    assert bool(result.repair) != is_guarded


def test_hidden_inputs_go_to_a_new_worker_after_the_last_version(first_year, monkeypatch):
    orders, send = [], wire.send

    def recording(pipe, message):
        orders.extend(message if isinstance(message, list) else [message])
        send(pipe, message)

    monkeypatch.setattr(wire, "send", recording)
    assert result_of(first_year, TWO_FAULTS).repair
    checks = first_year.only(["search"]).exercises[0].checks
    hidden = [bytes(check.packed_arguments) for check in checks if check.hidden]
    last_replay = max(at for at, order in enumerate(orders) if isinstance(order, wire.Replay))
    inputs = [bytes(getattr(order, "arguments", b"")) for order in orders]
    between = orders[last_replay : min(map(inputs.index, hidden))]
    assert any(isinstance(order, wire.Setup) for order in between)


def test_the_search_repeats_exactly_and_keeps_to_its_budget(first_year, monkeypatch):
    spent, repair = [], locating._Mender.repair

    def counting(mender):
        edits = repair(mender)
        spent.append(bench.BUDGET - mender._bench.work_left)
        return edits

    monkeypatch.setattr(locating._Mender, "repair", counting)
    hopeless = SEARCH.replace(
        "return i", "return (i * x + seq[i] * 7) % 13 + x // 3 - len(seq) * 5"
    )
    for _ in range(2):
        result_of(first_year, hopeless.replace("return len(seq)", "return x * x - 17"))
    assert spent[0] == spent[1]
    assert bench.BUDGET / 2 < spent[0] < 1.5 * bench.BUDGET


@pytest.mark.parametrize(
    "body", ["while True:\n n += 0", "while True:\n n *= n + 2", "x = [n]\nwhile True:\n x += x"]
)
def test_a_version_that_runs_away_is_cut_short_by_counting(body):
    names = {}
    source = f"def f(n):\n{textwrap.indent(body, ' ')}"
    exec(compile(source, "answer", "exec"), names)
    order = type("Order", (), {"steps_per_call": 600, "steps_in_all": 9999, "notes_sorts": False})
    meter = replaying._Meter(order, {"answer"})
    with pytest.raises(replaying.OutOfSteps), meter.running(10):
        meter.counting(names["f"])(1)
    assert meter.steps <= 601


@pytest.mark.parametrize("old, new", [("n + 1", "n"), ("total += i", "total += j")])
def test_a_fault_is_found_where_small_inputs_take_many_steps(old, new):
    right = "def f(n):\n  total = 0\n  for i in range(n + 1):\n    total += i\n  return total\n"
    write_course("title: T\nfunction: f(n)\ninputs: {n: {int: [1, 5000]}}\n", right)
    assert result_of(graders.find_bank(Path()), right.replace(old, new)).repair.source == right


RANK = """\
def rank(pairs):
    left, ranked = list(pairs), []
    while left:
        best = left[0]
        for pair in left:
            if pair[1] > best[1]:
                best = pair
        ranked.append(best)
        left.remove(best)
    return ranked
"""
BUBBLE = """\
def rank(pairs):
    pairs = list(pairs)
    for _ in pairs:
        for i in range(len(pairs) - 1):
            if pairs[i][1] < pairs[i + 1][1]:
                pairs[i], pairs[i + 1] = pairs[i + 1], pairs[i]
    return pairs
"""


@pytest.fixture(scope="module")
def ranking(tmp_path_factory):
    inputs = "{pairs: {list: [0, 9], of: {tuple: [{int: [0, 9]}, {int: [0, 9]}]}}}"
    with contextlib.chdir(tmp_path_factory.mktemp("ranking")):
        write_course(f"title: T\nfunction: rank(pairs)\ninputs: {inputs}\n", RANK)
        return graders.find_bank(Path())


@pytest.mark.parametrize(
    "right, old, new, id",
    [
        (RANK, "pair[1] > best[1]", "pair > best", "wrong-sort-key"),
        (RANK, "[1]", "[0]", "wrong-number"),
        (RANK, "        left.remove(best)\n", "", "never-ends"),
        (
            RANK,
            "        ranked.append(best)\n    ",
            "    ranked.append(best)\n",
            "never-ends",
        ),
        (RANK, "list(pairs), []", "pairs, []", "not-a-copy"),
        (RANK, "ranked", "list", "built-in-overwritten"),
        (BUBBLE, "    for _ in pairs:\n    ", "", "only-once"),
        (
            BUBBLE,
            ", pairs[i + 1] = pairs[i + 1], ",
            " = pairs[i + 1]; pairs[i + 1] = ",
            "already-changed",
        ),
    ],
)
def test_faults_in_sorting_are_located(ranking, right, old, new, id):
    result = result_of(ranking, right.replace(old, new))
    assert (result.diagnosis.id, bool(result.repair)) == (id, True)
