import numpy as np


def in_closed_form(w, lr, steps):
    return w * (1 - 2 * lr) ** np.arange(1, steps + 1)


def from_the_last_item(w, lr, steps):
    path = [w]
    while len(path) <= steps:
        path.append(path[-1] * (1 - 2 * lr))
    return tuple(path[1:])
