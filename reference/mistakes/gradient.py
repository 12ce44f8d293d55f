import numpy as np


def _slopes(misses, x):
    return 2 * np.mean(misses * x), 2 * np.mean(misses)


def missing_two(w, b, x, y):
    """Both slopes are half of what they should be. Differentiating a square leaves a factor."""
    return _slopes((w * x + b - y) / 2, x)


def sign_reversed(w, b, x, y):
    """The size is right, but the sign is reversed. Check which way round you subtract
    predictions and targets."""
    return _slopes(y - (w * x + b), x)


def sum_not_mean(w, b, x, y):
    """Both slopes are n times too large: you may be adding up without averaging."""
    return _slopes((w * x + b - y) * len(x), x)


def dw_without_x(w, b, x, y):
    """`db` is right, and `dw` is the same number. A change of `w` moves some predictions more
    than others: by how much?"""
    return _slopes(w * x + b - y, 1)


def db_times_x(w, b, x, y):
    """`dw` is right, and `db` is the same number. A change of `b` moves all predictions alike."""
    dw, _ = _slopes(w * x + b - y, x)
    return dw, dw


def intercept_sign(w, b, x, y):
    """`b` enters your misses with the wrong sign. When you subtract a prediction, does the
    minus apply to all of it?"""
    return _slopes(w * x - b - y, x)


def x_outside_the_sum(w, b, x, y):
    """`dw` may be using the mean of `x`. Each miss is weighted by its own `x`."""
    return _slopes(w * x + b - y, x.mean())


def no_intercept(w, b, x, y):
    """These are the slopes for `b = 0`. Is the intercept part of your predictions?"""
    return _slopes(w * x - y, x)


def misses_squared(w, b, x, y):
    """The misses are still squared. What is left of a square once it is differentiated?"""
    return _slopes((w * x + b - y) ** 2, x)


def last_point_only(w, b, x, y):
    """Only the last point counts in your slopes. Does the loop add to the totals, or replace
    them?"""
    return _slopes((w * x[-1] + b - y[-1]) / len(x), x[-1])
