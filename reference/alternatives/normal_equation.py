import numpy as np


def as_in_the_textbook(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y


def by_qr(X, y):
    Q, R = np.linalg.qr(X)
    return list(np.linalg.solve(R, Q.T @ y))
