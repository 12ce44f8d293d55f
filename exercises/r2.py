import numpy as np


def r2(y_true, y_pred):
    """Return R², which is 1 for perfect predictions and 0 for predicting the mean."""
    raise NotImplementedError
