import numpy as np


def truth_minus_prediction(y_true, y_pred):
    """The sizes are right, but every sign is reversed. A prediction that is too high should
    give a positive residual."""
    return y_true - y_pred


def absolute(y_true, y_pred):
    """Your residuals are never negative. A residual keeps its sign, to say which way it missed."""
    return np.abs(y_pred - y_true)


def squared(y_true, y_pred):
    """These are the squares of the residuals. Squaring comes later, in the loss."""
    return (y_pred - y_true) ** 2


def summed(y_true, y_pred):
    """Your result is the total of the residuals. The task asks for one for each point."""
    return np.sum(y_pred - y_true)


def averaged(y_true, y_pred):
    """Your result is the mean of the residuals. The task asks for one for each point."""
    return np.mean(y_pred - y_true)


def first_only(y_true, y_pred):
    """Your list holds only the first residual. Is the `return` inside the loop?"""
    return [y_pred[0] - y_true[0]]


def stored_as_ints(y_true, y_pred):
    """The decimals are lost when `y_true` holds ints. An array made from it, by a copy or by
    `zeros_like`, can only hold ints too."""
    return (y_pred - y_true).astype(y_true.dtype)
