"""Nothing that a worker emits after it has seen a hidden input reaches a student."""

from pathlib import Path

import pytest

from driver import grade, marks, write, write_course

SECRET = "918273645"
REPORTS = ["r.html", "r.md", "r.json", "r.xml"]


@pytest.fixture(autouse=True)
def course():
    hidden = f"checks: [{{name: unseen, given: {{n: {SECRET}}}, hint: Try larger numbers.}}]"
    for id in ("first", "second"):
        spec = f"title: T\nfunction: {id}(n)\ninputs: {{n: {{int: [0, 50]}}}}"
        write_course(spec, f"def {id}(n):\n    return n + 1", id=id, hidden=hidden)


def everything_shown(*arguments):
    shown = grade("answers.py", *(f"--report={name}" for name in REPORTS), *arguments, status=1)
    return [shown, *(Path(name).read_text(encoding="utf-8") for name in REPORTS)]


@pytest.mark.parametrize(
    "leak",
    [
        "print(n); print(n, file=sys.stderr); os.write(1, b'%d' % n); os.write(2, b'%d' % n)",
        "raise ValueError(n)",
        "raise type(f'E{n}', (Exception,), {})",
        "return n",
        "seen.append(n)",
        "open('note', 'w').write(str(n)); open(__file__, 'w').write(f'# {n}\\n' * 20); os._exit(1)",
        "exec(compile('1 / 0', str(n), 'exec'))",
    ],
)
def test_no_report_shows_a_hidden_input(leak):
    code = f"""
        import os, sys
        seen = []
        if os.path.exists('note'):
            raise ValueError(open('note').read())
        def first(n):
            if n <= 50:
                return n + 1
            {leak}
        def second(n):
            print(seen)
            raise ValueError(seen)
    """
    write({"answers.py": code})
    for _ in range(2):  # Nor does the next run.
        for shown in everything_shown():
            assert SECRET not in shown
            assert "Try larger numbers." in shown


def test_staff_see_the_hidden_input():
    write({"answers.py": "def first(n):\n    return min(n + 1, 99)"})
    assert all(SECRET in shown for shown in everything_shown("--staff"))


def test_a_students_folder_says_how_much_the_hidden_checks_count():
    write({"answers.py": "def first(n):\n    return n + 1"})
    grade("release", "handout", status=0)
    arguments = ["answers.py", "--bank", "handout/course.bank", "--only", "first"]
    assert "Not run here: 1 hidden check, worth 5 more points." in grade(*arguments, status=0)
    assert [check["hidden"] for check in marks(*arguments)["first"]["checks"]] == [False]


def test_the_worker_holds_no_expected_value_seed_or_environment():
    write_course(
        "title: T\nfunction: f(n)\ninputs: {n: {int: [0, 3]}}",
        "def f(n):\n    return 'pri' + 'vate' * n",
        hidden="checks: [{name: more}]",
    )
    spy = """
        import gc, os, sys
        def f(n):
            held = [*os.environ.values(), *sys.orig_argv, *sys.path]
            for holder in gc.get_objects():
                held += [each for each in gc.get_referents(holder) if isinstance(each, str | bytes)]
            words = [word[::-1] for word in ('etavetavirp', 'dees terces', 'EULAV_NEKOT')]
            print(len(held), [word for word in words if any(word in repr(each) for each in held)])
    """
    write({"spy.py": spy})
    result = marks("spy.py", "--only", "task", env={"GITHUB_TOKEN": "TOKEN_VALUE"})
    total, found = result["task"]["failure"]["printed"].split(" ", 1)
    assert int(total) > 100
    assert found == "[]"
