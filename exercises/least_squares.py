import numpy as np


def least_squares(X, y):
    """Return the least-squares weights of least norm, with shape (d,)."""
    raise NotImplementedError
