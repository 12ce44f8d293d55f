import numpy as np

# To build on your earlier answer: from gradient import gradient


def gd_step(w, b, x, y, lr):
    """Return the new (w, b) after one step of gradient descent."""
    raise NotImplementedError
