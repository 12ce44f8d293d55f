import numpy as np


def normal_equation(X, y):
    """Return the least-squares weights, with shape (d,)."""
    raise NotImplementedError
