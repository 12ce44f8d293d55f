import numpy as np


def from_the_second_point(p, q):
    if q[0] - p[0] == 0:
        raise ValueError
    w = (p[1] - q[1]) / (p[0] - q[0])
    return [w, q[1] - w * q[0]]


def by_cross_products(p, q):
    if p[0] == q[0]:
        raise ValueError
    return np.array([q[1] - p[1], q[0] * p[1] - p[0] * q[1]]) / (q[0] - p[0])
