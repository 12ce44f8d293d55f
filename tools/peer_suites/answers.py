"""Right answers to the seven core exercises: the one submission that every grader is timed on."""

# mypy: ignore-errors
# Untyped, as a student would write it.

import numpy as np


def predict(w, b, x):
    return w * x + b


def line_through(p, q):
    (x1, y1), (x2, y2) = p, q
    if x1 == x2:
        raise ValueError("the points have the same x")
    w = (y2 - y1) / (x2 - x1)
    return w, y1 - w * x1


def mse(y_true, y_pred):
    return np.mean((y_pred - y_true) ** 2)


def r2(y_true, y_pred):
    return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - np.mean(y_true)) ** 2)


def gradient(w, b, x, y):
    errors = w * x + b - y
    return 2 * np.mean(errors * x), 2 * np.mean(errors)


def gd_step(w, b, x, y, lr):
    dw, db = gradient(w, b, x, y)
    return w - lr * dw, b - lr * db


def normal_equation(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y)
