import numpy as np


def ones_on_the_right(X):
    """The column of ones is last. It belongs on the left."""
    return np.column_stack([X, np.ones(len(X))])


def row_of_ones(X):
    """You have added a row of ones, and not a column. Check the axis that you join along."""
    return np.vstack([np.ones(X.shape[1]), X])


def column_of_zeros(X):
    """The new column holds zeros. What must the intercept be multiplied by to stay itself?"""
    return np.column_stack([np.zeros(len(X)), X])


def ones_for_every_column(X):
    """There are as many columns of ones as `X` has columns. One is enough: check its shape."""
    return np.hstack([np.ones_like(X), X])


def first_column_replaced(X):
    """The ones have replaced the first column of `X`. The result should be one column wider."""
    return np.column_stack([np.ones(len(X)), X[:, 1:]])


def first_feature_only(X):
    """Only the first column of `X` is in your result. All of them should follow the ones."""
    return np.column_stack([np.ones(len(X)), X[:, 0]])


def transposed(X):
    """Rows and columns have changed places. Each example should still be one row."""
    return np.vstack([np.ones(len(X)), X.T])


def flattened(X):
    """Your result is one flat list, with the ones in front. Joining without an axis, as
    `np.append` does by default, flattens the arrays."""
    return np.append(np.ones(len(X)), X)
