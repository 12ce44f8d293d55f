import numpy as np


def standardize(X):
    """Return a copy of X in which each column has mean 0 and standard deviation 1."""
    raise NotImplementedError
