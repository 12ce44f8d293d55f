import json
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from driver import (
    GRADE,
    RIGHT,
    RIGHT_MSE,
    SUM_NOT_MEAN,
    grade,
    marks,
    mse_that,
    passed,
    wait_until,
    write,
)


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_show_prints_the_task_with_readable_math():
    shown = grade("show", "gradient", status=0)
    assert "Write `gradient(w, b, x, y)`" in shown
    assert "∑" in shown
    assert "\\" not in shown
    assert "gives (-7.0, -3.0)" in shown


def test_watch_grades_at_once_and_again_on_each_save(student_folder):
    lines = []
    with subprocess.Popen([*GRADE, "watch"], stdout=subprocess.PIPE, text=True) as watch:
        threading.Thread(target=lambda: lines.extend(watch.stdout), daemon=True).start()
        try:
            wait_until(lambda: any("Graded at" in line for line in lines))
            write({"exercises/mse.py": SUM_NOT_MEAN})
            wait_until(lambda: any(line.startswith("FAIL mse") for line in lines))
            write({"exercises/.saving": RIGHT_MSE})
            Path("exercises/.saving").replace("exercises/mse.py")
            wait_until(lambda: any(line.startswith("ok   mse") for line in lines))
        finally:
            watch.terminate()


def test_debug_opens_the_failing_case_at_the_students_first_line(student_folder):
    write({"exercises/mse.py": f"input()\n{SUM_NOT_MEAN}"})
    call = marks("--only", "mse")["mse"]["failure"]["call"]
    typed = "p 'mse(y_true=np.%r, y_pred=np.%r)' % (y_true, y_pred)\nc\n"
    shown = grade("debug", "mse", input=typed, status=0)
    assert "-> return ((y_true - y_pred) ** 2).sum()" in shown
    assert call.splitlines()[-1] in shown.partition("(Pdb)")[2]


@pytest.mark.parametrize(
    "bug, smallest",
    [
        (
            "if (y_true == 7).any():\n    return -1",
            re.escape("mse(y_true=np.array([7]), y_pred=np.array([0]))"),
        ),
        ("if len(y_true) > 37:\n    return -1", r"y_true=np.array\(\[(-?\d+, ){37}-?\d+\]"),
    ],
)
def test_explore_shrinks_an_unforeseen_bug(bug, smallest):
    write({"mse.py": mse_that(bug)})
    assert re.search(smallest, grade("explore", "mse", "mse.py", status=1))


def test_explore_finds_nothing_in_a_right_answer_and_needs_the_reference(released):
    write({"mse.py": RIGHT_MSE})
    assert "No input was found" in grade("explore", "mse", "mse.py", "--tries", 5, status=0)
    assert "no reference solutions" in grade("explore", "mse", cwd=released, status=2)


def test_pytest_lists_and_runs_each_check(student_folder):
    write({"exercises/mse.py": SUM_NOT_MEAN, "exercises/predict.py": RIGHT["predict"]})
    assert "course.bank::mse::agrees with scikit-learn" in run_pytest("--collect-only").stdout
    assert run_pytest("course.bank::predict").returncode == 0
    assert "n times too large" in run_pytest("-k", "mse").stdout
    assert run_pytest("-k", "r2").returncode == 1


def test_the_plugin_is_inert_in_other_projects(released):
    shutil.copytree(released, "submissions/one")
    loaded = "sorted(name for name in sys.modules if name.startswith(('graders', 'msgspec')))"
    expected = ["graders", "graders.student", "graders.student.pytest_plugin"]
    write({"test_other.py": f"import sys\ndef test_it():\n    assert {loaded} == {expected}"})
    assert "1 passed" in run_pytest().stdout


def test_the_notebook_helper_in_a_real_kernel(page):
    grade("start", ".", "--only", "mse", "--notebook", status=0)
    notebook = nbformat.read("answers.ipynb", as_version=4)
    nbformat.validate(notebook)
    check = 'graders.check("mse")'
    typed = ["%time x = 1", SUM_NOT_MEAN, check, RIGHT_MSE, check, 'graders.check("msee")']
    notebook.cells += map(nbformat.v4.new_code_cell, typed)
    NotebookClient(notebook, timeout=60).execute()
    blank, wrong, right = (cell.outputs[0].data for cell in notebook.cells if cell.source == check)
    assert "Not attempted: mse" in blank["text/plain"]
    assert "ok   mse" in right["text/plain"]
    assert "Did you mean `mse`?" in json.dumps(notebook.cells[-1].outputs)
    page.set_content(wrong["text/html"])
    assert "n times too large" in page.inner_text(".hint")
    assert "cell 5" in page.inner_text(".listing")
    nbformat.write(notebook, "answers.ipynb")
    assert passed(marks(status=0)) == ["mse"]
