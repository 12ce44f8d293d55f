import numpy as np


def residuals(y_true, y_pred):
    """Return the miss at each point: the prediction minus the truth."""
    raise NotImplementedError
