from gd_step import gd_step
from mse import mse


def gradient_descent(x, y, lr, epochs):
    w, b, losses = 0.0, 0.0, []
    for _ in range(epochs):
        losses.append(mse(y, w * x + b))
        w, b = gd_step(w, b, x, y, lr)
    return w, b, losses
