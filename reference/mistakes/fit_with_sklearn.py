import numpy as np
from sklearn.linear_model import LinearRegression


def _fit(X, y, **settings):
    model = LinearRegression(**settings).fit(X, y)
    return model.coef_, model.intercept_


def intercept_first(X, y):
    """The fit is right, but the intercept comes first. Check the order of the two results."""
    return _fit(X, y)[::-1]


def first_weight_only(X, y):
    """`b` is right, but `w` is only the first weight. Return all of them, even if there is just
    one."""
    w, b = _fit(X, y)
    return w[0], b


def no_intercept(X, y):
    """Your fit is forced through the origin, with `b` at 0. Is the intercept switched off?"""
    return _fit(X, y, fit_intercept=False)


def adds_ones(X, y):
    """There is one weight too many, and it is 0: you may be adding a column of ones. The model
    fits the intercept itself."""
    w, b = _fit(X, y)
    return np.append(0, w), b


def y_as_a_column(X, y):
    """The numbers are right, but each result has an extra pair of brackets. That happens when
    `y` is given to the model as a column.

    Credit: 80%
    """
    w, b = _fit(X, y)
    return [w], [b]


def standardized_first(X, y):
    """These are the weights for standardized features. Fit `X` as it is."""
    return _fit((X - X.mean(axis=0)) / X.std(axis=0), y)
