import numpy as np


def not_halved(w, b, x, y):
    """Your result is the whole MSE, twice the cost. Look again at what the sum is divided by."""
    return np.mean((w * x + b - y) ** 2)


def times_n(w, b, x, y):
    """Your result is n² times too large, as if it were multiplied by n and not divided. Python
    reads `a / 2 * n` as `(a / 2) * n`."""
    return np.sum((w * x + b - y) ** 2) / 2 * len(x)


def sum_not_mean(w, b, x, y):
    """Your result is n times too large: you may be halving the sum without averaging it."""
    return np.sum((w * x + b - y) ** 2) / 2


def no_intercept(w, b, x, y):
    """Your result is the cost of a line through 0. Where does `b` come in?"""
    return np.mean((w * x - y) ** 2) / 2


def intercept_sign(w, b, x, y):
    """`b` enters your misses with the wrong sign. When you subtract a prediction, does the
    minus apply to all of it?"""
    return np.mean((y - w * x + b) ** 2) / 2


def not_squared(w, b, x, y):
    """This is half of the mean miss, so misses cancel. Each needs squaring first."""
    return np.mean(w * x + b - y) / 2


def squared_after_summing(w, b, x, y):
    """You may be squaring the sum of the misses. Check what the square applies to."""
    return np.sum(w * x + b - y) ** 2 / (2 * len(x))


def last_miss_only(w, b, x, y):
    """Only the last point counts in your result. Does the loop add to the total, or replace it?"""
    return (w * x[-1] + b - y[-1]) ** 2 / (2 * len(x))
