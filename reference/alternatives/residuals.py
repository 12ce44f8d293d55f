import numpy as np


def pair_by_pair(y_true, y_pred):
    return [guess - truth for truth, guess in zip(y_true, y_pred, strict=True)]


def as_a_difference_of_rows(y_true, y_pred):
    return np.diff(np.array([y_true, y_pred], float), axis=0)[0]
