import numpy as np


def cost(w, b, x, y):
    """Return J, half of the mean squared error of the line."""
    raise NotImplementedError
