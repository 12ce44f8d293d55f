import numpy as np


def r2(y_true, y_pred):
    unexplained = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - np.mean(y_true)) ** 2)
    return 1 - unexplained / total
