import numpy as np


class _Regressor:
    def __init__(self, learning_rate=0.01, n_iters=1000):
        self.rate, self.n_iters = learning_rate, n_iters
        self.k_ = self.b_ = 0.0

    def fit(self, x, y):
        self.k_ = self.b_ = 0.0
        return self.descend(np.ravel(x), y)

    def descend(self, x, y):
        for _ in range(self.n_iters):
            self.step(x, y, self.rate / len(x))
        return self

    def step(self, x, y, rate):
        misses = self.k_ * x + self.b_ - y
        self.k_ -= rate * (misses @ x)
        self.b_ -= rate * misses.sum()

    def predict(self, x):
        return self.k_ * np.ravel(x) + self.b_


class FactorOfTwo(_Regressor):
    """Each step is twice as long as it should be. This class descends on the cost J, which is
    half of the MSE."""

    def step(self, x, y, rate):
        super().step(x, y, 2 * rate)


class SumNotMean(_Regressor):
    """Each step is n times too long: the slopes may be sums where they should be averages."""

    def step(self, x, y, rate):
        super().step(x, y, self.rate)


class OneAfterTheOther(_Regressor):
    """`b_` moves by a slope taken at the new `k_`. Take both slopes before you change either."""

    def step(self, x, y, rate):
        self.k_ -= rate * ((self.k_ * x + self.b_ - y) @ x)
        self.b_ -= rate * (self.k_ * x + self.b_ - y).sum()


class FitReturnsNothing(_Regressor):
    """The fit is right, but `fit` does not return the model. That is what lets a caller write
    `model.fit(x, y).predict(x)`."""

    def fit(self, x, y):
        super().fit(x, y)


class NeverRestarts(_Regressor):
    """A second `fit` carries on from the first. Where are `k_` and `b_` set to zero?"""

    def fit(self, x, y):
        return self.descend(np.ravel(x), y)


class ColumnBroadcast(_Regressor):
    """A column `x` gives the wrong line. Shape (n, 1) less shape (n,) is an n × n table of every
    pair, so `x` may need flattening first."""

    def fit(self, x, y):
        if np.ndim(x) == 2:
            return super().fit(np.repeat(x, len(y)), np.tile(y, len(y)))
        return super().fit(x, y)


class Uphill(_Regressor):
    """Each step goes uphill. Check its sign, and which way round you subtract."""

    def step(self, x, y, rate):
        super().step(x, y, -rate)


class OneStepOnly(_Regressor):
    """The first step is right, and no other follows. Is `return self` inside the loop?"""

    def descend(self, x, y):
        self.step(x, y, self.rate / len(x))
        return self
