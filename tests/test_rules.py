import pytest

from driver import RIGHT, mark, write

SOLVE = "import numpy as np\n" + RIGHT["normal_equation"]


def using(top, expression):
    return f"{top}\ndef normal_equation(X, y):\n    return {expression}(X, y)[0]\n"


@pytest.mark.parametrize(
    "top, expression",
    [
        ("import numpy as np", "np.linalg.lstsq"),
        ("from numpy.linalg import lstsq as fit", "fit"),
        ("from numpy import *", "linalg.lstsq"),
        ("import numpy; la = numpy.linalg", "la.lstsq"),
        ("from scipy import linalg", "linalg.lstsq"),
        ("import numpy as np", "getattr(np.linalg, 'lstsq')"),
        ("import numpy as np", "getattr(np.linalg, 'qstsl'[::-1])"),
        ("", "__import__('numpy').linalg.lstsq"),
    ],
)
def test_a_forbidden_call_fails_the_exercise_at_its_line(top, expression):
    result = mark(using(top, expression), "normal_equation")
    assert (result["score"], result["diagnosis"]["id"]) == (0, "forbidden-call")
    assert result["failure"]["line"]["number"] == 3


def test_a_forbidden_call_is_followed_into_a_sibling():
    write({"helper.py": "import numpy as np\ndef fit(X, y):\n    return np.linalg.lstsq(X, y)"})
    line = mark(using("import helper", "helper.fit"), "normal_equation")["failure"]["line"]
    assert (line["file"], line["number"]) == ("helper.py", 3)


@pytest.mark.parametrize(
    "code",
    [
        SOLVE + "    # np.linalg.lstsq(X, y) would be cheating\n    'sklearn'",
        using(
            SOLVE.replace("normal_equation", "solve") + "def lstsq(X, y): return [solve(X, y)]",
            "lstsq",
        ),
        SOLVE + "X = y = np.linalg.lstsq(np.eye(2), np.ones(2))",
        SOLVE + "def compare(X, y):\n    return np.polyfit(X, y, 1)",
        "from numpy.linalg import lstsq\n" + SOLVE,
        SOLVE + "if __name__ == '__main__':\n    normal_equation = np.linalg.lstsq",
    ],
    ids=["comment", "own function", "demo", "other function", "unused import", "main"],
)
def test_what_the_answer_does_not_use_breaks_no_rule(code):
    assert mark(code, "normal_equation")["status"] == "passed"


@pytest.mark.parametrize(
    "body, status",
    [("[row @ w + b for row in X]", "failed"), ("X @ w + b\nfor _ in range(2): print()", "passed")],
)
def test_no_loops(body, status):
    assert (
        mark(f"def predict_many(w, b, X):\n    return {body}", "predict_many")["status"] == status
    )


def test_a_required_call_must_be_used():
    code = "import sklearn\ndef fit_with_sklearn(X, y):\n    return X[0], 0"
    assert mark(code, "fit_with_sklearn")["diagnosis"]["id"] == "required-call"
