import numpy as np


def design_matrix(X):
    """Return X with a column of ones added on the left."""
    raise NotImplementedError
