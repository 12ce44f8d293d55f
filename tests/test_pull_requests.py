import csv
import json
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

import github_stand_in
from driver import (
    DISPOSABLE,
    RIGHT,
    RIGHT_MSE,
    ROOT,
    SUM_NOT_MEAN,
    grade,
    marks,
    mse_that,
    needs_tool,
    passed,
    posix,
    write,
    write_course,
)
from graders.grading import grade as grade_in_process
from graders.report import markdown
from graders.submission.files import Submission

PR = ["pr", "--base", "main", "--head", "work", *DISPOSABLE]


@pytest.fixture
def branch(git):
    """Commits the current folder as main. Then makes a branch of it with some files changed."""

    def make(files, name="work", before_commit=lambda: None):
        if not Path(".git").exists():
            git("init", "-b", "main")
            write({".git/info/exclude": "result.json\nmarks/\n*.md\n*.txt\n"})
            git("add", "-A")
            git("commit", "-m", "Base")
        git("checkout", "-B", name, "main")
        write(files)
        before_commit()
        git("add", "-A")
        git("commit", "-m", f"Answers at {time.time()}")
        return git("rev-parse", "HEAD")

    return make


def test_a_branch_is_graded_on_what_it_touches(student_folder, branch):
    write({"exercises/gd_step.py": "from gradient import gradient\n" + RIGHT["gd_step"]})
    branch({"exercises/gradient.py": "import numpy as np\n" + RIGHT["gradient"]})
    write({"exercises/gradient.py": "The working tree does not count."})
    result = marks(*PR, status=0)
    assert [each["id"] for each in result["exercises"]] == passed(result) == ["gradient", "gd_step"]
    assert len(marks(*PR, "--all", status=1)["exercises"]) == 7


def test_a_course_in_a_folder_of_its_repository(released, branch):
    shutil.copytree(released, "week1")
    branch({"week1/exercises/mse.py": SUM_NOT_MEAN})
    assert "has a course at week1/course.bank" in grade(*PR, status=2)
    shown = grade(*PR, cwd="week1", env={"GITHUB_ACTIONS": "true"}, status=1)
    assert "::error file=week1/exercises/mse.py," in shown


def test_a_change_to_no_answer_passes_and_says_so(student_folder, branch):
    branch({"notes.rst": "Hello"})
    assert "No exercise was changed" in grade(*PR, status=0)


def test_edits_to_the_course_or_the_grader_have_no_effect_and_are_pointed_out(branch):
    spec = "title: T\nfunction: f(n)\ninputs: {n: {int: [0, 9]}}"
    write_course(spec, "def f(n):\n    return n + 1", hidden="checks: [{name: more}]")
    cheats = [
        "exercises/task.yaml",
        "reference/task.py",
        "conftest.py",
        "graders/__main__.py",
        ".github/workflows/grade.yml",
    ]
    branch(dict.fromkeys([*cheats, "exercises/task.py"], "def f(n):\n    return n"))
    result = marks(*PR, status=1)
    assert (result["score"], len(result["task"]["checks"])) == (0, 2)
    assert all(f"`{path}`" in result["notes"][0] for path in cheats)


@posix
def test_links_oversized_files_and_odd_names_are_refused(student_folder, branch):
    def link():
        Path("exercises/mse.py").unlink()
        Path("exercises/mse.py").symlink_to(ROOT / "reference/mse.py")

    files = {
        "exercises/predict.py": RIGHT["predict"] + "#" * (2 << 20),
        "exercises/a\n::error::b.py": RIGHT_MSE,
    }
    branch(files, before_commit=link)
    result = marks(*PR, status=1)
    assert result["score"] == 0
    assert all(
        any(why in note for note in result["notes"]) for why in ("a link", "1 MB", "a character")
    )


def test_on_github_it_writes_a_summary_and_annotates_the_line(student_folder, branch):
    noise = "print('100%\\n::stop-commands::x ##[error]')\nraise KeyError('\\n::notice::hello')"
    branch({"exercises/mse.py": mse_that(noise)})
    shown = grade(
        *PR, status=1, env={"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md"}
    )
    (command,) = (line for line in shown.splitlines() if line.lstrip().startswith("::"))
    assert command.startswith("::error file=exercises/mse.py,line=3,title=mse%3A 0/")
    assert "100%25" in command
    assert "##[" not in shown
    assert "| mse | ❌ failed |" in Path("summary.md").read_text(encoding="utf-8")


def test_a_long_report_is_cut_to_fit(bank):
    result = grade_in_process(
        bank.only(["mse"]), Submission("s", {"mse.py": SUM_NOT_MEAN.encode()})
    )
    page = markdown.render(replace(result, exercises=result.exercises * 500), 60_000)
    assert 30_000 < len(page.encode()) <= 60_000
    assert "The rest does not fit" in page


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["--base", "mian"], "`mian` is not a commit"),
        ([], "either --base"),
        (["--repo", "a/b"], "GITHUB_TOKEN"),
    ],
)
def test_a_faulty_call_gets_a_remedy(student_folder, branch, arguments, message):
    branch({"exercises/mse.py": RIGHT_MSE})
    assert message in grade("pr", *arguments, *DISPOSABLE, status=2)


@pytest.fixture
def github(git, student_folder):
    with github_stand_in.GitHub(git) as server:
        yield server
        server.shutdown()


@pytest.fixture
def hidden_tier(github, core_file):
    def run(*arguments, status=0):
        github.requests.clear()
        env = {
            "GITHUB_TOKEN": github_stand_in.TOKEN,
            "GITHUB_API_URL": github.url,
            "NO_PROXY": "127.0.0.1",
        }
        repo = [] if "--repos" in arguments else ["--repo", github_stand_in.REPO]
        return grade(
            "pr", *repo, "--bank", core_file, *DISPOSABLE, *arguments, status=status, env=env
        )

    return run


def test_the_hidden_tier_with_paging_rate_limits_a_force_push_and_a_deleted_fork(
    github, branch, hidden_tier
):
    right, wrong = (
        branch({"exercises/mse.py": RIGHT_MSE}, "a"),
        branch({"exercises/mse.py": SUM_NOT_MEAN}, "b"),
    )
    github.push(1, right)
    github.push(2, wrong)
    github.push(3, branch({"exercises/predict.py": RIGHT["predict"]}, "c"), fork_deleted=True)
    for _ in range(3):
        github.comment(2, f"<!-- gradewright heads:{wrong} -->", login="student2")
    reset = int(time.time()) + 2
    github.refusals = [
        (429, {"Retry-After": "1"}),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset}),
    ]
    hidden_tier()
    first, second, third = (when for _, _, when in github.requests[:3])
    assert second - first >= 1
    assert third >= reset
    assert [each["state"] for each in github.statuses] == ["success", "failure", "success"]
    assert "n times too large" in github.own_comments(2)[0]

    assert hidden_tier().count("already graded") == 3
    assert {path.rpartition("/")[2] for _, path, _ in github.requests} == {"pulls"}

    github.push(2, forced := branch({"exercises/mse.py": RIGHT_MSE}, "b"))
    hidden_tier(2)
    (comment,) = github.own_comments(2)
    assert f"Graded {forced[:7]}, attempt 2." in comment
    assert (github.statuses[-1]["sha"], github.statuses[-1]["state"]) == (forced, "success")
    rows = list(
        csv.DictReader(Path("marks/gradebook.csv").read_text(encoding="utf-8-sig").splitlines())
    )
    assert [(row["name"], row["score"]) for row in rows] == [
        (f"student{n}", "10") for n in (1, 2, 3)
    ]
    result = json.loads(Path("marks/students", rows[0]["student"], "result.json").read_bytes())
    assert any(check["hidden"] for check in result["exercises"][0]["checks"])


@pytest.mark.parametrize("lost", ["comment", "folder"])
def test_attempts_are_capped_even_if_one_record_of_them_is_lost(github, branch, hidden_tier, lost):
    github.push(1, branch({"exercises/mse.py": SUM_NOT_MEAN}))
    hidden_tier("--max-attempts", 1)
    github.comments.clear() if lost == "comment" else shutil.rmtree("marks")
    github.push(1, branch({"exercises/mse.py": RIGHT_MSE}))
    assert "no attempts left" in hidden_tier("--max-attempts", 1)
    assert "n times too large" in github.own_comments(1)[0]
    assert github.statuses[-1]["description"] == "No attempts left"


def test_one_missing_repository_does_not_stop_the_list(github, branch, hidden_tier):
    github.push(1, branch({"exercises/mse.py": RIGHT_MSE}))
    write({"repos.txt": f"\ufeff# Class\r\ncourse/gone\r\n\r\n{github_stand_in.REPO.upper()}\r\n"})
    shown = hidden_tier("--repos", "repos.txt", status=2)
    assert "course/gone: GitHub answered 404" in shown
    assert "#1: 10/10" in shown


def test_every_workflow_passes_actionlint_and_zizmor(released):
    own, handed_out = (folder / ".github/workflows/grade.yml" for folder in (ROOT, released))
    workflows = [
        *ROOT.glob(".github/workflows/*"),
        handed_out,
        ROOT / "docs/templates/hidden-tier.yml",
    ]
    for command in (
        [needs_tool("zizmor"), "--offline", "--strict-collection"],
        [needs_tool("actionlint")],
    ):
        done = subprocess.run([*command, *workflows], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    template = (ROOT / "graders/authoring/templates/grade.yml").read_text()
    assert own.read_text() == template.replace(".grader/*.whl", ".")
