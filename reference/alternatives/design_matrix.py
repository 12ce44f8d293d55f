import numpy as np


def row_by_row(X):
    return [[1, *row] for row in X]


def by_inserting(X):
    return np.insert(X, 0, 1, axis=1)
