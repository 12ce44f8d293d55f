import numpy as np

# To build on your earlier answers: from gd_step import gd_step


def gradient_descent(x, y, lr, epochs):
    """Return (w, b, losses) after `epochs` steps from w = b = 0."""
    raise NotImplementedError
