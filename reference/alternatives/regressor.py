import numpy as np


class InPlainPython:
    def __init__(self, learning_rate=0.01, n_iters=1000):
        self.settings = learning_rate, n_iters

    def fit(self, x, y):
        rate, steps = self.settings
        points = list(zip(np.ravel(x), y, strict=True))
        k = b = 0
        for _ in range(steps):
            dk = sum((target - k * at - b) * at for at, target in points)
            db = sum(target - k * at - b for at, target in points)
            k, b = k + rate * dk / len(y), b + rate * db / len(y)
        self.k_, self.b_ = k, b
        return self

    def predict(self, x):
        return [self.b_ + self.k_ * at for at in np.ravel(x)]


class FromMoments:
    def __init__(self, learning_rate=0.01, n_iters=1000):
        self.learning_rate, self.n_iters = learning_rate, n_iters

    def fit(self, x, y):
        A = np.column_stack([x, np.ones(len(y))])
        gram, pull = A.T @ A / len(y), A.T @ y / len(y)
        self.theta = np.zeros(2)
        for _ in range(self.n_iters):
            self.theta -= self.learning_rate * (gram @ self.theta - pull)
        self.k_, self.b_ = self.theta
        return self

    def predict(self, x):
        return np.column_stack([x, np.ones(len(x))]) @ self.theta
