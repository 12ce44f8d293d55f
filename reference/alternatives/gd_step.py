import numpy as np


def point_by_point(w, b, x, y, lr):
    new_w, new_b = w, b
    for at, target in zip(x, y, strict=True):
        pull = 2 * lr * (target - w * at - b) / len(x)
        new_w, new_b = new_w + pull * at, new_b + pull
    return new_w, new_b


def as_an_affine_map(w, b, x, y, lr):
    A = np.column_stack([x, np.ones(len(x))])
    k = 2 * lr / len(x)
    return (np.eye(2) - k * A.T @ A) @ [w, b] + k * A.T @ y
