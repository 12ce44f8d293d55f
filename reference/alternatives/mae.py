import numpy as np


def running_total(y_true, y_pred):
    total = 0
    for truth, guess in zip(y_true, y_pred, strict=True):
        total += guess - truth if guess > truth else truth - guess
    return total / len(y_true)


def larger_less_smaller(y_true, y_pred):
    return np.maximum(y_true, y_pred).mean() - np.minimum(y_true, y_pred).mean()
