"""The general patterns, with the known mistakes switched off."""

import pytest

from accuracy import without_known_mistakes
from driver import SUM_NOT_MEAN, answers, grade, mark, marks, one_line, write
from graders.grading import grade as grade_in_process
from graders.submission.files import Submission

HEADS = {
    "predict": "w, b, x",
    "line_through": "p, q",
    "mse": "y_true, y_pred",
    "gradient": "w, b, x, y",
    "gd_step": "w, b, x, y, lr",
    "normal_equation": "X, y",
    "residuals": "y_true, y_pred",
}
MSE = "np.mean((y_true - y_pred) ** 2)"
E = "(w * x + b - y)"
DW, DB = f"2 * np.mean({E} * x)", f"2 * np.mean({E})"
LINE = "w = (q[1] - p[1]) / (q[0] - p[0]); return w, p[1] - w * p[0]"
SOLVE = "np.linalg.solve(X.T @ X, X.T @ y)"


@pytest.mark.parametrize(
    "id, body, diagnosis, words",
    [
        ("mse", f"return 3 * {MSE}", "constant-factor", "3 times"),
        ("mse", f"return {MSE} * len(y_true)", "times-size", "n times too large"),
        ("mse", f"return {MSE} * len(y_true) / (len(y_true) - 1)", "size-off-by-one", "n - 1"),
        ("mse", f"return -{MSE}", "sign", "opposite sign"),
        ("mse", f"return {MSE} + 1", "offset", "1 too high"),
        ("mse", f"return {MSE} ** 0.5", "square-root", "square root"),
        ("mse", f"return {MSE} ** 2", "squared", "square of"),
        ("mse", f"return round({MSE}, 4)", "rounded", "4 decimals"),
        ("mse", f"return int({MSE})", "truncated", "loses its decimals"),
        ("mse", f"print({MSE})", "printed-not-returned", "`print` only shows"),
        ("mse", f"return str({MSE})", "wrong-type", "is text"),
        ("mse", "return (y_true - y_pred) ** 2", "not-combined", "several numbers"),
        ("mse", f"r = {MSE}; y_true *= 0; return r", "changed-input", "`y_true`"),
        ("mse", "return np.mean(y_true ** 2)", "ignored-argument", "`y_pred`"),
        ("mse", "return ((y_true - y_pred)[:-1] ** 2).sum() / len(y_true)", "ignored-item", "last"),
        ("mse", f"return {MSE} if len(y_true) > 1 else 7", "only-when", "one element"),
        (
            "mse",
            f"return {MSE} + (y_true.dtype == int) * y_true[0] ** 2",
            "integer-arrays",
            "as floats",
        ),
        ("mse", f"return {MSE} * (1 + (abs(y_true).max() < 1e-3))", "only-when", "small"),
        (
            "normal_equation",
            "return np.linalg.solve(X.T @ X + 1e-9, X.T @ y)",
            "fixed-scale",
            "larger",
        ),
        (
            "gradient",
            f"k = 1 + (0 < abs(w) < 1e-3); return k * {DW}, k * k * {DB}",
            "only-when",
            "small",
        ),
        ("mse", "return np.mean(y_true - y_pred**2)", "fails-to-shift", "Adding 3"),
        ("mse", "return np.mean((y_true - y_pred) * 2)", "fails-to-double", "quadruple"),
        (
            "mse",
            "return 2 * np.mean((y_true - y_pred) ** 2) - 3 * np.var(y_true - y_pred)",
            "negative",
            "negative",
        ),
        ("mse", "return max(y_true, default=y_pred)", "input-item", "largest"),
        ("mse", f"return {MSE} / 0", "not-finite", "`nan` or `inf`"),
        ("mse", "return np.mean((y_true - y_prd) ** 2)", "name-error", "Did you mean `y_pred`?"),
        ("mse", "return np.mean((y_true * 1.0) ^ 2)", "type-error", "`**`"),
        ("mse", f"kept.append({MSE}); return sum(kept)", "kept-state", "between calls"),
        ("predict", "return w * x + 2 * b", "input-offset", "too high by `b`"),
        ("residuals", "return y_pred[:, None] - y_true", "broadcasting", "(n, 1)"),
        ("residuals", "return (y_pred - y_true)[1:]", "one-too-few", "one item too few"),
        ("gradient", f"return {DB}, {DW}", "swapped-outputs", "opposite order"),
        (
            "gradient",
            f"return {DW}, {DB} / 2",
            "constant-factor",
            "The rest of the result is right",
        ),
        ("gradient", f"return {DW}, {DB} * {DW}", "one-part-wrong", "The fault is in `result[1]`"),
        ("gd_step", f"return w + lr * {DW}, b + lr * {DB}", "step-factor", "the wrong way"),
        ("normal_equation", f"return {SOLVE}[:, None]", "column-shape", "like a column"),
        ("line_through", LINE, "wrong-exception", "should raise `ValueError`"),
        (
            "line_through",
            f"if p[0] == q[0]: return ValueError()\n    {LINE}",
            "returned-exception",
            "`raise`",
        ),
    ],
)
def test_a_general_pattern_is_named(bank, id, body, diagnosis, words):
    code = f"import numpy as np\nkept = []\ndef {id}({HEADS[id]}):\n    {body}\n"
    submission = Submission("test", {"answer.py": code.encode()})
    (result,) = grade_in_process(without_known_mistakes(bank.only([id])), submission).exercises
    assert result.diagnosis.id.startswith(diagnosis)
    assert words in result.diagnosis.text


def test_swapped_parameters_are_named():
    assert (
        mark("def predict(x, w, b):\n    return w * x + b", "predict")["diagnosis"]["id"]
        == "swapped-arguments"
    )


def test_a_known_mistake_is_named_however_it_is_written():
    loop = "def mse(a, b):\n    return sum((a[i] - b[i]) ** 2 for i in range(len(a)))"
    for code in (SUM_NOT_MEAN, loop):
        assert mark(code, "mse")["diagnosis"]["id"] == "sum-not-mean"


def test_a_pattern_that_fails_on_some_cases_is_not_claimed():
    half_way = (
        f"import numpy as np\ndef mse(y_true, y_pred):\n    return {MSE} * (2 + len(y_true) % 7)"
    )
    assert mark(half_way, "mse")["diagnosis"]["id"] == "extra-term"  # And no constant factor.


def test_an_answer_that_fails_through_another_points_there(released):
    write({"answers.py": answers(gradient=f"def gradient(w, b, x, y):\n    return {DB}, {DW}")})
    assert (
        "fix `gradient` first"
        in marks("answers.py", "--bank", released / "course.bank")["gd_step"]["diagnosis"]["text"]
    )
    assert one_line(grade("answers.py", "--only", "core")).endswith(
        "Next: fix `gradient` in answers.py."
    )


def test_the_failure_shown_is_small_plain_and_placed():
    code = """\
        def gradient(w, b, x, y):
            e = w * x + b - y
            print('e', e[0] * 0)
            return 2 * (e * x).mean(), e.mean()
    """
    failure = mark(code, "gradient")["failure"]
    assert len(failure["call"]) < 90
    assert "np." not in failure["got"]
    assert failure["difference"].startswith("`result[1]` is the first to differ")
    assert (failure["line"]["number"], failure["printed"][:2]) == (4, "e ")
