import numpy as np


def with_a_design_matrix(w, b, x, y):
    A = np.column_stack([x, np.ones(len(x))])
    return 2 / len(x) * A.T @ (A @ [w, b] - y)


def from_moments(w, b, x, y):
    dw = w * np.mean(x * x) + b * np.mean(x) - np.mean(x * y)
    return 2 * dw, 2 * (w * np.mean(x) + b - np.mean(y))
