import numpy as np


def gradient(w, b, x, y):
    """Return (dw, db), the slopes of the mean squared error."""
    raise NotImplementedError
