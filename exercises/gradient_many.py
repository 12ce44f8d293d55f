import numpy as np


def gradient_many(w, b, X, y):
    """Return (dw, db), the slopes of the mean squared error, without a loop."""
    raise NotImplementedError
