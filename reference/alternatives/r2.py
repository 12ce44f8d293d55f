import numpy as np


def over_the_variance(y_true, y_pred):
    return 1 - np.mean((y_true - y_pred) ** 2) / np.var(y_true)


def in_one_pass(y_true, y_pred):
    total = sum(y_true * y_true) - sum(y_true) ** 2 / len(y_true)
    return (total - sum((y_true - y_pred) ** 2)) / total
