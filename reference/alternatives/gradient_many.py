import numpy as np


def by_broadcasting(w, b, X, y):
    errors = y - (X * w).sum(axis=1) - b
    return -2 * (X * errors[:, None]).mean(axis=0), -2 * errors.mean()


def from_the_gram_matrix(w, b, X, y):
    A = np.c_[X, np.ones(len(X))]
    slopes = 2 * (A.T @ A @ np.r_[w, b] - A.T @ y) / len(X)
    return [slopes[:-1].tolist(), slopes[-1]]
