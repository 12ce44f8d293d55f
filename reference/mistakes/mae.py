import numpy as np


def sum_not_mean(y_true, y_pred):
    """Your result is n times too large: you may be adding the sizes without averaging."""
    return np.sum(np.abs(y_pred - y_true))


def signs_kept(y_true, y_pred):
    """This is the mean of the misses with their signs, so they cancel. Only their sizes count."""
    return np.mean(y_pred - y_true)


def signs_kept_and_reversed(y_true, y_pred):
    """This is the mean of truth minus prediction, so misses cancel. Only their sizes count."""
    return np.mean(y_true - y_pred)


def absolute_after_averaging(y_true, y_pred):
    """This is the size of the average miss, so misses cancel first. Which step comes first?"""
    return abs(np.mean(y_pred - y_true))


def squared(y_true, y_pred):
    """This is the mean squared error. The MAE gets rid of the signs in another way."""
    return np.mean((y_pred - y_true) ** 2)


def median(y_true, y_pred):
    """This is the middle one of the misses' sizes, their median. The task asks for their mean."""
    return np.median(np.abs(y_pred - y_true))


def absolute_before_subtracting(y_true, y_pred):
    """A truth and a prediction of opposite signs count as too small a miss. You may be dropping
    their signs before you subtract: only the miss should lose its sign."""
    return np.mean(np.abs(np.abs(y_pred) - np.abs(y_true)))


def last_miss_only(y_true, y_pred):
    """Only the last miss counts in your result. Does the loop add to the total, or replace it?"""
    return abs(y_pred[-1] - y_true[-1]) / len(y_true)
