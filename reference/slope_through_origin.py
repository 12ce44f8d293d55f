import numpy as np


def slope_through_origin(x, y):
    return np.sum(x * y) / np.sum(x**2)
