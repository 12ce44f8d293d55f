import numpy as np


def mae(y_true, y_pred):
    """Return the mean absolute error of the predictions."""
    raise NotImplementedError
