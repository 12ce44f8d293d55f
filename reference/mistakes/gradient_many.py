import numpy as np


def _slopes(misses, X):
    return 2 / len(X) * (X.T @ misses), 2 * np.mean(misses)


def missing_two(w, b, X, y):
    """All slopes are half of what they should be. Differentiating a square leaves a factor."""
    return _slopes((X @ w + b - y) / 2, X)


def sign_reversed(w, b, X, y):
    """The sizes are right, but the signs are reversed. Check which way round you subtract
    predictions and targets."""
    return _slopes(y - (X @ w + b), X)


def sum_not_mean(w, b, X, y):
    """All slopes are n times too large: you may be adding up without averaging."""
    return _slopes((X @ w + b - y) * len(X), X)


def dw_not_averaged(w, b, X, y):
    """`db` is right, but `dw` is n times too large. A matrix product adds up; it does not
    average."""
    dw, db = _slopes(X @ w + b - y, X)
    return dw * len(X), db


def divided_by_features(w, b, X, y):
    """You may be dividing by the number of features. n is the number of rows."""
    return _slopes((X @ w + b - y) * len(X) / len(w), X)


def no_intercept(w, b, X, y):
    """These are the slopes for `b = 0`. Is the intercept part of your predictions?"""
    return _slopes(X @ w - y, X)


def not_transposed(w, b, X, y):
    """You may be pairing the misses with the columns of `X`, which only runs when it is square.
    Each miss belongs to one row."""
    misses = X @ w + b - y
    return 2 / len(X) * (X @ misses), 2 * np.mean(misses)


def dw_averaged_over_features(w, b, X, y):
    """`db` is right, but `dw` is one number: the mean of the slopes. Each weight needs its own,
    so check the axis that you average along."""
    dw, db = _slopes(X @ w + b - y, X)
    return dw.mean(), db
