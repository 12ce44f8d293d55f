import numpy as np


def no_root(y_true, y_pred):
    """This is the MSE itself. One step is still missing: the R in RMSE."""
    return np.mean((y_pred - y_true) ** 2)


def root_before_averaging(y_true, y_pred):
    """This equals the MAE. You may be taking the root of each square, which only undoes it.
    Which step comes last?"""
    return np.mean(np.abs(y_pred - y_true))


def divided_after_the_root(y_true, y_pred):
    """You may be dividing by n after taking the root. What belongs under the root sign?"""
    return np.sqrt(np.sum((y_pred - y_true) ** 2)) / len(y_true)


def sum_not_mean(y_true, y_pred):
    """This is the root of the total of the squares. They should be averaged first."""
    return np.sqrt(np.sum((y_pred - y_true) ** 2))


def halved_not_rooted(y_true, y_pred):
    """Your result is half of the MSE, and not its root. Python reads `a ** 1 / 2` as
    `(a ** 1) / 2`."""
    return np.mean((y_pred - y_true) ** 2) / 2


def squared_after_averaging(y_true, y_pred):
    """This is the size of the average miss, so misses cancel. Is each one squared first?"""
    return abs(np.mean(y_pred - y_true))


def spread_of_misses(y_true, y_pred):
    """This is the standard deviation of the misses, which overlooks a miss that all points
    share. Measure them from 0, and not from their mean."""
    return np.std(y_pred - y_true)


def root_of_half(y_true, y_pred):
    """This is the root of half of the MSE. Some texts divide by 2n; this task does not."""
    return np.sqrt(np.mean((y_pred - y_true) ** 2) / 2)
