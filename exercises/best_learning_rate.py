import numpy as np

# To build on your earlier answer: from gradient_descent import gradient_descent


def best_learning_rate(x, y, rates, epochs):
    """Return the rate whose descent ends with the lowest loss."""
    raise NotImplementedError
