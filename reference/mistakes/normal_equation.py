import numpy as np


def no_inverse(X, y):
    """You may be multiplying by XᵀX itself. What does the power -1 ask for?"""
    return X.T @ X @ X.T @ y


def elementwise_inverse(X, y):
    """You may be taking 1 over each entry of XᵀX. `1 / A` and `A ** -1` do that: neither is the
    inverse of a matrix."""
    return 1 / (X.T @ X) @ X.T @ y


def adds_ones(X, y):
    """There is one weight too many: you may be adding a column of ones. Use `X` as it is."""
    X = np.column_stack([np.ones(len(X)), X])
    return np.linalg.pinv(X) @ y


def each_column_alone(X, y):
    """Each weight is fitted as if the other columns were not there. XᵀX is a whole matrix, and
    not only its diagonal."""
    return X.T @ y / np.sum(X * X, axis=0)
