import numpy as np


def point_by_point(x, y, lr, epochs):
    w, b, losses, n = 0, 0, [], len(x)
    for _ in range(epochs):
        loss = dw = db = 0
        for at, target in zip(x, y, strict=True):
            miss = w * at + b - target
            loss, dw, db = loss + miss**2, dw + 2 * miss * at, db + 2 * miss
        losses.append(loss / n)
        w, b = w - lr * dw / n, b - lr * db / n
    return w, b, losses


def from_moments(x, y, lr, epochs):
    A = np.column_stack([x, np.ones(len(x))])
    gram, pull, squares = A.T @ A / len(x), A.T @ y / len(x), np.mean(y * y)
    theta, losses = np.zeros(2), np.empty(epochs)
    for epoch in range(epochs):
        losses[epoch] = theta @ gram @ theta - 2 * theta @ pull + squares
        theta -= 2 * lr * (gram @ theta - pull)
    return [*theta, losses]
