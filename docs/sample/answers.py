"""Answers to the seven core exercises. Three of them are wrong, on purpose."""

import numpy as np


def predict(w, b, x):
    return w * x + b


def line_through(p, q):
    if p[0] == q[0]:
        raise ValueError("a vertical line has no slope")
    w = (q[1] - p[1]) / (q[0] - p[0])
    return w, p[1] - w * p[0]


def mse(y_true, y_pred):
    return np.sum((y_pred - y_true) ** 2)


def r2(y_true, y_pred):
    baseline = np.full_like(y_true, y_true.mean())
    return 1 - np.sum((y_true - y_pred) ** 2) / np.sum((y_true - baseline) ** 2)


def gradient(w, b, x, y):
    misses = y - predict(w, b, x)
    return 2 * np.mean(misses * x), 2 * np.mean(misses)


def gd_step(w, b, x, y, lr):
    dw, db = gradient(w, b, x, y)
    return w - lr * dw, b - lr * db


def normal_equation(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y
