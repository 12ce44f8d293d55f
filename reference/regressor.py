import numpy as np


class SimpleLinearRegressor:
    def __init__(self, learning_rate=0.01, n_iters=1000):
        self.learning_rate = learning_rate
        self.n_iters = n_iters

    def fit(self, x, y):
        x = np.ravel(x)
        self.k_, self.b_ = 0.0, 0.0
        for _ in range(self.n_iters):
            misses = self.predict(x) - y
            self.k_ -= self.learning_rate * (misses @ x) / len(x)
            self.b_ -= self.learning_rate * misses.sum() / len(x)
        return self

    def predict(self, x):
        return self.k_ * np.ravel(x) + self.b_
