"""What format 1 stored still opens, and its banks give the marks that they gave.

The README in tests/data/format-1 says how each sample was written.
"""

import csv
import json
import shutil
from pathlib import Path

import msgspec
import pytest

import github_stand_in
from driver import DISPOSABLE, ROOT, grade, marks, passed, write
from graders.model.result import Result

SAMPLES = ROOT / "tests/data/format-1"
BANK = ["--bank", "every-feature.bank"]
RIGHT_MEAN = "def mean(x):\n    return sum(x) / len(x)\n"


@pytest.fixture(autouse=True)
def samples(tmp_path):
    """Puts a copy of the samples in the current folder."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)


def stored_json(name):
    return json.loads((SAMPLES / name).read_bytes())


def table(path):
    return list(csv.DictReader(Path(path).read_text(encoding="utf-8-sig").splitlines()))


def verdicts(result):
    """Each exercise's status, score and diagnosis id, in the form of recorded.json."""
    by_id = {}
    for exercise in result["exercises"]:
        diagnosis = exercise["diagnosis"] or {}
        by_id[exercise["id"]] = [exercise["status"], exercise["score"], diagnosis.get("id")]
    return by_id


def assert_keeps(new, old):
    """Fails unless all of the JSON value `old` is in `new`, which may have gained fields."""
    if isinstance(old, dict):
        for key in old:
            assert_keeps(new[key], old[key])
    elif isinstance(old, list):
        for new_item, old_item in zip(new, old, strict=True):
            assert_keeps(new_item, old_item)
    else:
        assert new == old


@pytest.mark.parametrize("answers", ["right.py", "wrong.py", "other_types.py", "near_misses.py"])
def test_an_old_bank_gives_the_marks_and_diagnoses_that_it_gave(answers):
    recorded = stored_json("recorded.json")[answers]
    if answers == "wrong.py":  # That hint compared with a result that `holds` keeps private.
        recorded["evens"][2] = None
    result = marks(f"answers/{answers}", *BANK)
    found = verdicts(result)
    for id, (_, _, diagnosis) in recorded.items():
        if diagnosis is None:  # An answer that got no hint may get one now.
            found[id][2] = None
        elif "lines" in (result[id]["diagnosis"] or {}):  # A located cause replaces a symptom.
            found[id][2] = diagnosis
    assert found == recorded


def test_an_old_bank_keeps_its_digest_its_plots_and_its_hidden_checks():
    only = ["--only", "line", "--only", "inverse", "--only", "quiz"]
    new = marks("answers/wrong.py", *BANK, *only, "--staff", "--report", "report.html")
    old = stored_json("staff.json")
    assert new["bank"] == old["bank"]
    telling = [each for each in old["exercises"][0]["figures"] if each["yours"] != each["right"]]
    assert_keeps(new["line"]["figures"], telling)
    for exercise in old["exercises"]:
        for field in ("name", "hidden", "status", "cases", "points", "hint"):
            checks = [{field: check[field]} for check in exercise["checks"]]
            assert_keeps(new[exercise["id"]]["checks"], checks)


def test_old_specs_build_and_pass_their_reference():
    result = marks("course/reference", "--course", "course", status=0)
    assert passed(result) == list(stored_json("recorded.json")["right.py"])


@pytest.mark.parametrize("source", [["--bank", "full.bank"], ["--course", "."]], ids=" ".join)
def test_an_old_course_and_its_bank_agree_with_their_stored_result(source):
    stored = verdicts(stored_json("stored.json"))
    if "--course" in source:  # The answer is right on single numbers, which now earns a little.
        stored["mean"][1] = 1
    assert verdicts(marks("answer.py", *source)) == stored


@pytest.mark.parametrize(
    "name", ["stored.json", "staff.json", "marks/students/twotest_102/result.json"]
)
def test_an_old_result_decodes_and_loses_nothing(name):
    result = msgspec.json.decode(Path(name).read_bytes(), type=Result)
    assert_keeps(json.loads(msgspec.json.encode(result)), stored_json(name))


def test_an_old_released_folder_grades_and_takes_a_second_release(monkeypatch):
    monkeypatch.chdir("released")
    write({"exercises/mean.py": RIGHT_MEAN})
    before = marks(status=1)
    assert passed(before) == ["mean"]
    assert (before["mean"]["score"], before["mean"]["withheld_points"]) == (5, 5)

    # The old manifest is what tells an untouched stub, to be updated, from the student's work.
    stub = "def shifted(n):\n    raise NotImplementedError  # Corrected.\n"
    write({"../course/exercises/shifted.py": stub})
    shown = grade("release", ".", "--course", "../course", "--only", "week2", status=0)
    assert shown.count("Kept ") == 1
    assert Path("exercises/mean.py").read_text() == RIGHT_MEAN
    assert Path("exercises/shifted.py").read_text() == stub

    write({"exercises/ends.py": "def ends(xs):\n    return min(xs), max(xs)\n"})
    after = marks(status=1)
    assert list(verdicts(after)) == ["mean", "ends", "shifted", "quiz"]
    assert passed(after) == ["mean", "ends"]


@pytest.mark.parametrize("given_as_options", [False, True])
def test_a_rerun_into_an_old_marks_folder_keeps_its_roster_overrides_and_marks(given_as_options):
    if given_as_options:  # The record then holds full paths, which a sample cannot.
        record = stored_json("marks/.record.json")
        for option in ("roster", "overrides"):
            record[option] = str(Path(f"marks/{option}.csv").rename(f"my-{option}.csv").resolve())
        write({"marks/.record.json": json.dumps(record)})
    outputs = ["marks/gradebook.csv", "marks/canvas.csv"]
    for name in outputs:
        Path(name).unlink()
    shown = grade("class", "class", "--out", "marks", *BANK, "--only", "mean", *DISPOSABLE)
    assert "0 marks moved" in shown
    for name in outputs:
        assert_keeps(table(name), table(SAMPLES / name))


def test_an_old_folder_of_pull_requests_keeps_its_marks_and_attempts(git):
    git("init", "-b", "main")
    git("commit", "--allow-empty", "-m", "Base")
    git("checkout", "-b", "second-attempt")
    write({"mean.py": RIGHT_MEAN})
    git("add", "mean.py")
    git("commit", "-m", "Divide by the length")
    with github_stand_in.GitHub(git) as github:
        github.push(2, git("rev-parse", "HEAD"))  # The first is closed, so only the folder has it.
        options = ["--repo", github_stand_in.REPO, "--api-url", github.url, "--out", "pull-marks"]
        env = {"GITHUB_TOKEN": github_stand_in.TOKEN, "NO_PROXY": "127.0.0.1"}
        shown = grade("pr", *options, *BANK, *DISPOSABLE, env=env, status=0)
        github.shutdown()
    assert "course~answers~2: 0 -> 10" in shown
    assert "attempt 2." in github.own_comments(2)[0]
    scores = {row["name"]: row["score"] for row in table("pull-marks/gradebook.csv")}
    assert scores == {"student1": "10", "student2": "10"}
