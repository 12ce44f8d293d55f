"""The commands in the docs, and the ways to install."""

import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import spec_reference
from driver import DISPOSABLE, RIGHT_MSE, ROOT, grade, one_line, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [each for each in PAGES if "```console" in text(each)], ids=lambda each: each.name
)
def test_the_commands_of_a_page_run(page, monkeypatch):
    for language, name, body in re.findall(
        r"```(\w+)(?: file=(\S+))?\n(.*?)```", text(page), re.DOTALL
    ):
        write({name: body} if name else {})
        for line in re.findall(r"^\$ (.*)", body, re.MULTILINE) if language == "console" else []:
            program, *arguments = shlex.split(line)
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif program == "python":
                subprocess.run([sys.executable, *arguments], check=True)
            else:
                grade(*arguments, *(DISPOSABLE if "class" in arguments else []), status=0)


@pytest.mark.parametrize("page", PAGES, ids=lambda each: each.name)
def test_links_and_options_exist(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", text(page)):
        assert (page.parent / target).exists()
    used = re.findall(r"\bgrade (pr|class|pack|release|new) ([^`\n]*)", text(page))
    helps = {command: grade(command, "--help") for command, _ in set(used)}
    for command, rest in used:
        assert all(option in helps[command] for option in re.findall(r"--[\w-]+", rest))


def test_the_key_reference_is_current():
    assert text(spec_reference.PAGE) == spec_reference.page()


def test_the_readme_shows_real_feedback():
    shown = one_line(grade(ROOT / "docs/sample/answers.py", "--only", "core"))
    sample = re.search(r"```text\n(.*?)```", text(ROOT / "README.md"), re.DOTALL)[1]
    hints = [line for line in sample.splitlines() if line.startswith(" ") and "|" not in line]
    assert hints
    assert all(one_line(hint) in shown for hint in hints)


@pytest.mark.parametrize("source", ["git", "handout"])
def test_an_installed_copy_grades_outside_the_checkout(source, git, released, tmp_path):
    """pip builds a wheel from the git URL. The dependencies are borrowed from this environment."""
    if source == "git":
        for name in git(
            "-C", ROOT, "ls-files", "--cached", "--others", "--exclude-standard"
        ).splitlines():
            write({name: (ROOT / name).read_bytes()} if (ROOT / name).exists() else {}, "clone")
        for step in (["init"], ["add", "-A"], ["commit", "-m", "All"]):
            git("-C", "clone", *step)
    package = (
        f"git+{Path('clone').resolve().as_uri()}"
        if source == "git"
        else next(released.glob(".grader/*.whl"))
    )
    venv.create("env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env"})
    write({"borrowed.pth": sysconfig.get_path("purelib")}, paths["purelib"])
    python, command = (Path(paths["scripts"], name) for name in ("python", "grade"))
    install = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
    ]
    subprocess.run([python, *install, package], check=True)
    shutil.rmtree("clone", ignore_errors=True)
    write({"my_answers.py": RIGHT_MSE})
    bank = ["--bank", released / "course.bank"] if source == "handout" else []
    subprocess.run([command, "my_answers.py", "--only", "mse", *bank], check=True)
    where = subprocess.check_output(
        [python, "-c", "import graders; print(graders.__file__)"], text=True
    )
    assert Path(where.strip()).is_relative_to(tmp_path)
