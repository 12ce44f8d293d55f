import numpy as np


def sample_deviation(X):
    """Your values are a little too small: the standard deviation may be dividing by n - 1.
    This task divides by n."""
    return (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)


def whole_table(X):
    """One mean and one standard deviation are used for the whole table. Each column needs its
    own: which axis is that?"""
    return (X - X.mean()) / X.std()


def rows_not_columns(X):
    """Each row is standardized, and not each column. Check the axis."""
    return (X - X.mean(axis=1, keepdims=True)) / X.std(axis=1, keepdims=True)


def divided_by_variance(X):
    """The columns are divided by their variance. How does the standard deviation differ from it?"""
    return (X - X.mean(axis=0)) / X.var(axis=0)


def missing_brackets(X):
    """Only the mean is divided by the standard deviation. Check your brackets."""
    return X - X.mean(axis=0) / X.std(axis=0)


def min_max(X):
    """Your columns run from 0 to 1, which is another kind of scaling. This one uses the mean
    and the standard deviation."""
    return (X - X.min(axis=0)) / np.ptp(X, axis=0)


def padded_deviation(X):
    """Columns of tiny values come out too small. You may be adding a small number to the
    standard deviation: no column is constant, so none is needed."""
    return (X - X.mean(axis=0)) / (X.std(axis=0) + 1e-8)


def stored_as_ints(X):
    """The decimals are lost when `X` holds ints. An array made from it, by a copy or by
    `zeros_like`, can only hold ints too."""
    return ((X - X.mean(axis=0)) / X.std(axis=0)).astype(X.dtype)
