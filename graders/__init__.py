"""Gradewright, an autograder for Python exercises.

Nothing is imported here: the command and the worker each load only what they use.
"""


def check(*only: object, course: str | None = None, bank: str | None = None) -> None:
    """In a notebook, grades the cells that have been run and shows the feedback inline."""
    from graders.student.notebook import show_feedback

    show_feedback([str(getattr(each, "__name__", each)) for each in only], course, bank)
