import math

import numpy as np


def in_plain_python(x, y, rates, epochs):
    points = list(zip(x.tolist(), y.tolist(), strict=True))
    best, lowest = None, math.inf
    for rate in rates:
        w = b = 0.0
        try:
            for _ in range(epochs):
                loss = sum((w * at + b - target) ** 2 for at, target in points) / len(x)
                dw = sum(2 * (w * at + b - target) * at for at, target in points) / len(x)
                db = sum(2 * (w * at + b - target) for at, target in points) / len(x)
                w, b = w - rate * dw, b - rate * db
        except OverflowError:
            continue
        if loss < lowest:
            best, lowest = rate, loss
    return best


def all_at_once_after_the_last_step(x, y, rates, epochs):
    A = np.column_stack([x, np.ones(len(x))])
    thetas = np.zeros((2, len(rates)))
    for _ in range(epochs):
        thetas -= 2 * np.array(rates) / len(x) * (A.T @ (A @ thetas - y[:, None]))
    losses = np.mean((A @ thetas - y[:, None]) ** 2, axis=0)
    return rates[np.where(np.isfinite(losses), losses, np.inf).argmin()]
