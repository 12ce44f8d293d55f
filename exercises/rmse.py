import numpy as np

# To build on your earlier answer: from mse import mse


def rmse(y_true, y_pred):
    """Return the root of the mean squared error."""
    raise NotImplementedError
