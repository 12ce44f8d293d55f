import numpy as np


def _squares(values):
    return np.sum(values**2)


def ratio_only(y_true, y_pred):
    """This is the share that is left unexplained: 0 for perfect predictions. R² is the rest."""
    return _squares(y_true - y_pred) / _squares(y_true - y_true.mean())


def mean_of_predictions(y_true, y_pred):
    """The baseline may be using the mean of the predictions. Whose mean is ȳ?"""
    return 1 - _squares(y_true - y_pred) / _squares(y_true - y_pred.mean())


def spread_of_predictions(y_true, y_pred):
    """The bottom sum measures the spread of the predictions. Whose spread is to be explained?"""
    return 1 - _squares(y_true - y_pred) / _squares(y_pred - y_pred.mean())


def explained_over_total(y_true, y_pred):
    """Explained spread over total spread equals R² only for a least-squares fit. These
    predictions can be anything: start from their misses."""
    return _squares(y_pred - y_true.mean()) / _squares(y_true - y_true.mean())


def squared_correlation(y_true, y_pred):
    """This is the squared correlation, which is never negative and ignores a constant miss.
    R² is built from the misses themselves."""
    return np.corrcoef(y_true, y_pred)[0, 1] ** 2


def mean_over_sum(y_true, y_pred):
    """The top of your fraction is an average, and the bottom a sum. Treat them alike."""
    return 1 - np.mean((y_true - y_pred) ** 2) / _squares(y_true - y_true.mean())


def sample_variance(y_true, y_pred):
    """The top of your fraction is divided by n, and the bottom by n - 1. Treat them alike."""
    return 1 - np.mean((y_true - y_pred) ** 2) / np.var(y_true, ddof=1)


def not_centred(y_true, y_pred):
    """The bottom sum measures distances from 0. What should they be measured from?"""
    return 1 - _squares(y_true - y_pred) / _squares(y_true)


def never_negative(y_true, y_pred):
    """Your result stops at 0. Predictions that are worse than the mean have a negative R²."""
    return max(0.0, 1 - _squares(y_true - y_pred) / _squares(y_true - y_true.mean()))


def upside_down(y_true, y_pred):
    """Your fraction is upside down. Which sum should be 0 for perfect predictions?"""
    return 1 - _squares(y_true - y_true.mean()) / _squares(y_true - y_pred)
