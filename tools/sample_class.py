"""A reproducible class of submissions to the seven core exercises, for benchmarks."""

import random
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

FILE_NAME = "answers.py"


@dataclass(frozen=True)
class Bodies:
    """Ways to write one function. None calls another, so a mistake fails only its own exercise."""

    parameters: str
    right: list[str]
    wrong: list[str]


_GUARD = 'if p[0] == q[0]:\n    raise ValueError("the line is vertical")\n'
_SLOPE = "w = (q[1] - p[1]) / (q[0] - p[0])\n"
_ERRORS = "errors = w * x + b - y\n"
_SS_RES = "ss_res = np.sum((y_true - y_pred) ** 2)\n"
_GRADIENT = _ERRORS + "dw = 2 * np.mean(errors * x)\ndb = 2 * np.mean(errors)\n"

FUNCTIONS = {
    "predict": Bodies(
        "w, b, x",
        right=[
            "return w * x + b",
            "y_hat = b + x * w\nreturn y_hat",
            "return np.add(np.multiply(w, x), b)",
        ],
        wrong=["return w * x", "return b * x + w", "print(w * x + b)"],
    ),
    "line_through": Bodies(
        "p, q",
        right=[
            _GUARD + _SLOPE + "return w, p[1] - w * p[0]",
            _GUARD + _SLOPE + "b = q[1] - w * q[0]\nreturn [w, b]",
            "x1, y1 = p\nx2, y2 = q\nif x1 != x2:\n    slope = (y1 - y2) / (x1 - x2)\n"
            "    return slope, y1 - slope * x1\nraise ValueError",
        ],
        wrong=[
            _GUARD + "w = (q[0] - p[0]) / (q[1] - p[1])\nreturn w, p[1] - w * p[0]",
            _GUARD + _SLOPE + "return w, p[1] + w * p[0]",
            _GUARD + "w = (q[1] - p[1]) // (q[0] - p[0])\nreturn w, p[1] - w * p[0]",
        ],
    ),
    "mse": Bodies(
        "y_true, y_pred",
        right=[
            "return np.mean((y_pred - y_true) ** 2)",
            "errors = y_true - y_pred\nreturn float(errors @ errors) / len(errors)",
            "total = 0.0\nfor truth, guess in zip(y_true, y_pred):\n"
            "    total += (guess - truth) ** 2\nreturn total / len(y_true)",
        ],
        wrong=[
            "return np.sum((y_pred - y_true) ** 2)",
            "return np.mean(y_pred - y_true) ** 2",
            "return np.mean((y_pred - y_true) ^ 2)",
        ],
    ),
    "r2": Bodies(
        "y_true, y_pred",
        right=[
            _SS_RES + "ss_tot = np.sum((y_true - y_true.mean()) ** 2)\nreturn 1 - ss_res / ss_tot",
            "return 1 - np.mean(np.square(y_true - y_pred)) / np.var(y_true)",
            "errors = y_true - y_pred\nspread = y_true - np.mean(y_true)\n"
            "return 1 - np.dot(errors, errors) / np.dot(spread, spread)",
        ],
        wrong=[
            _SS_RES + "return ss_res / np.sum((y_true - y_true.mean()) ** 2)",
            _SS_RES + "return 1 - ss_res / np.sum((y_true - y_pred.mean()) ** 2)",
            _SS_RES + "return max(0, 1 - ss_res / np.sum((y_true - y_true.mean()) ** 2))",
        ],
    ),
    "gradient": Bodies(
        "w, b, x, y",
        right=[
            _GRADIENT + "return dw, db",
            "n = len(x)\nleft = y - (w * x + b)\nreturn -2 / n * (x @ left), -2 / n * left.sum()",
            _ERRORS + "return np.array([np.sum(errors * x), np.sum(errors)]) * 2 / x.size",
        ],
        wrong=[
            _ERRORS + "return np.mean(errors * x), np.mean(errors)",
            "errors = y - (w * x + b)\nreturn 2 * np.mean(errors * x), 2 * np.mean(errors)",
            _GRADIENT + "return db, dw",
        ],
    ),
    "gd_step": Bodies(
        "w, b, x, y, lr",
        right=[
            _GRADIENT + "return w - lr * dw, b - lr * db",
            _GRADIENT + "w -= lr * dw\nb -= lr * db\nreturn w, b",
            _ERRORS + "step = 2 * lr / len(x)\n"
            "return w - step * np.dot(errors, x), b - step * errors.sum()",
        ],
        wrong=[
            _GRADIENT + "return w + lr * dw, b + lr * db",
            "w = w - lr * 2 * np.mean((w * x + b - y) * x)\n"
            "b = b - lr * 2 * np.mean(w * x + b - y)\nreturn w, b",
            _GRADIENT + "return w - learning_rate * dw, b - learning_rate * db",
        ],
    ),
    "normal_equation": Bodies(
        "X, y",
        right=[
            "return np.linalg.solve(X.T @ X, X.T @ y)",
            "return np.linalg.inv(X.T @ X) @ X.T @ y",
            "gram = X.T.dot(X)\ntheta = np.linalg.inv(gram).dot(X.T.dot(y))\nreturn theta",
        ],
        wrong=[
            "return (X.T @ X) ** -1.0 @ X.T @ y",
            "return np.linalg.inv(X) @ y",
            "return np.linalg.solve(X.T @ X, X.T @ y).reshape(-1, 1)",
        ],
    ),
}


def write_class(folder: Path, count: int) -> dict[str, str | None]:
    """Write `folder/NAME/answers.py` for each student, and return the function each got wrong.

    Every third student has one wrong function; the others map to None. A smaller class is the
    start of a larger one.
    """
    chooser = random.Random(0)
    mistakes = [(name, body) for name, bodies in FUNCTIONS.items() for body in bodies.wrong]
    chooser.shuffle(mistakes)
    wrong_in: dict[str, str | None] = {}
    for number in range(count):
        student = f"student{number:04}"
        chosen = {name: chooser.choice(bodies.right) for name, bodies in FUNCTIONS.items()}
        wrong_in[student] = None
        if number % 3 == 2:
            name, body = mistakes[number // 3 % len(mistakes)]
            chosen[name] = body
            wrong_in[student] = name
        (folder / student).mkdir(parents=True)
        (folder / student / FILE_NAME).write_text(_source(student, chosen), encoding="utf-8")
    return wrong_in


def _source(student: str, chosen: dict[str, str]) -> str:
    # The name keeps two students' files distinct even when they chose the same styles.
    header = f'"""Linear regression, by {student}."""\n\nimport numpy as np'
    functions = [
        f"def {name}({FUNCTIONS[name].parameters}):\n{indent(body, '    ')}"
        for name, body in chosen.items()
    ]
    return "\n\n\n".join([header, *functions]) + "\n"
