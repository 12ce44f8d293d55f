import numpy as np


def running_totals(x, y):
    top = bottom = 0
    for at, target in zip(x, y, strict=True):
        top, bottom = top + at * target, bottom + at * at
    return top / bottom


def by_projection(x, y):
    length = np.linalg.norm(x)
    return (x / length) @ y / length
