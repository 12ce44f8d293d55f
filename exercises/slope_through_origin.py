import numpy as np


def slope_through_origin(x, y):
    """Return the w with the least squared error when b is fixed at 0."""
    raise NotImplementedError
