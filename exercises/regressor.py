import numpy as np


class SimpleLinearRegressor:
    """A line, y = k_ * x + b_, that is fitted by gradient descent on the cost J."""

    def __init__(self, learning_rate=0.01, n_iters=1000):
        raise NotImplementedError

    def fit(self, x, y):
        """Descend from zero, set self.k_ and self.b_, and return self."""
        raise NotImplementedError

    def predict(self, x):
        """Return a 1-D array with a prediction for each value in x."""
        raise NotImplementedError
