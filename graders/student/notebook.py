"""`graders.check`: grades what a running notebook has executed."""

import json
import sys
from pathlib import Path

from click import unstyle

from graders import workspace
from graders.errors import GradeError
from graders.grading import grade
from graders.report import html, terminal
from graders.submission import files


def show_feedback(only: list[str], course: str | None, bank_file: str | None) -> None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        print("graders.check works in a notebook. In a terminal, run `grade`.", file=sys.stderr)
        return
    try:
        bank = workspace.find_bank(
            Path(course) if course else None, Path(bank_file) if bank_file else None, only
        )
        result = grade(bank, _executed(shell.history_manager.input_hist_raw[1:]), figures=True)
    except GradeError as error:
        print(f"Error: {error}", file=sys.stderr)
        return
    # The history holds every draft, so failed and repeated cells are no news.
    result.notes = [note for note in result.notes if "overwrites" in note or result.has_error]
    for exercise in result.exercises:
        exercise.notes = []
    page = html.ENVIRONMENT.get_template("inline.html").render(result=result)
    shell.display_pub.publish({"text/html": page, "text/plain": unstyle(terminal.render(result))})


def _executed(history: list[str]) -> files.Submission:
    """The history as a notebook, whose cell numbers are the `In [n]` that the student sees."""
    last_run = {code: number for number, code in enumerate(history)}
    first_run = {code: number for number, code in reversed(list(enumerate(history)))}
    cells = [
        {"cell_type": "code", "source": code if number in (first_run[code], last_run[code]) else ""}
        for number, code in enumerate(history)
    ]
    name = "this notebook.ipynb"
    submission = files.Submission(
        "this notebook", {name: json.dumps({"cells": cells}).encode()}, name
    )
    files.add_imported_siblings(submission, Path.cwd())
    return submission
