import numpy as np


def products_not_added(w, b, X):
    """Your result has the shape of `X`: each feature is multiplied by its weight, but a row's
    products are not added up. `*` is not the matrix product."""
    return X * w + b


def no_intercept(w, b, X):
    """Your predictions all lack the intercept. Where does `b` come in?"""
    return X @ w


def intercept_for_each_feature(w, b, X):
    """`b` is added once for each feature. It may be inside the sum: each row needs it once."""
    return np.sum(X * w + b, axis=1)


def summed_down_the_columns(w, b, X):
    """There is a result for each feature, and not for each row. Check the axis of your sum."""
    return np.sum(X * w, axis=0) + b


def everything_summed(w, b, X):
    """The products of all rows are added into one number. Each row needs its own sum."""
    return np.sum(X * w) + b


def wrong_side(w, b, X):
    """You may be pairing the weights with the rows of `X`, which only runs when it is square.
    In a matrix product, the order matters."""
    return w @ X + b


def mean_not_sum(w, b, X):
    """A row's products are averaged. They should be added up."""
    return X @ w / len(w) + b


def as_a_column(w, b, X):
    """The predictions are right, but they come as a column of shape `(n, 1)`, and the task asks
    for shape `(n,)`. You may be making `w` a column, which is not needed.

    Credit: 80%
    """
    return (X @ w + b)[:, None]
