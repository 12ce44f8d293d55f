import numpy as np


def sum_not_mean(y_true, y_pred):
    """Your result is n times too large: you may be adding the squared errors without averaging.
    What should you divide by?"""
    return np.sum((y_pred - y_true) ** 2)


def half(y_true, y_pred):
    """Your result is half of the MSE. Some texts divide by 2n; this task does not."""
    return np.mean((y_pred - y_true) ** 2) / 2


def absolute_not_squared(y_true, y_pred):
    """This is the mean size of the errors. What happens to each error before the averaging?"""
    return np.mean(np.abs(y_pred - y_true))


def not_squared(y_true, y_pred):
    """This is the mean of the errors themselves, so they cancel. Each needs squaring first."""
    return np.mean(y_pred - y_true)


def squared_after_averaging(y_true, y_pred):
    """You may be squaring the average error, which lets errors cancel. Which step comes first?"""
    return np.mean(y_pred - y_true) ** 2


def squared_after_summing(y_true, y_pred):
    """You may be squaring the sum of the errors. Check what the square applies to."""
    return np.sum(y_pred - y_true) ** 2 / len(y_true)


def first_error_only(y_true, y_pred):
    """Only the first error counts in your result. Is the `return` inside the loop?"""
    return (y_pred[0] - y_true[0]) ** 2 / len(y_true)


def last_error_only(y_true, y_pred):
    """Only the last error counts in your result. Does the loop add to the total, or replace it?"""
    return (y_pred[-1] - y_true[-1]) ** 2 / len(y_true)


def difference_of_squares(y_true, y_pred):
    """You may be squaring the two values and then subtracting. It is the error that is squared."""
    return np.mean(y_true**2 - y_pred**2)


def only_prediction_squared(y_true, y_pred):
    """The square applies only to the prediction. Check the brackets around the error."""
    return np.mean(y_true - y_pred**2)
