import numpy as np


def mse(y_true, y_pred):
    """Return the mean squared error of the predictions."""
    raise NotImplementedError
