import numpy as np


def _descend(x, y, lr, epochs, in_turn=False):
    w, b, losses, n = 0.0, 0.0, [], len(x)
    for _ in range(epochs):
        misses = w * x + b - y
        losses.append(misses @ misses / n)
        w -= lr * 2 / n * (misses @ x)
        b -= lr * 2 / n * (w * x + b - y if in_turn else misses).sum()
    return w, b, losses


def loss_after_the_step(x, y, lr, epochs):
    """The line is right, but each loss is the one after its step. The first should be that of
    the starting line."""
    w, b, losses = _descend(x, y, lr, epochs)
    return w, b, [*losses[1:], np.mean((w * x + b - y) ** 2)]


def half_step(x, y, lr, epochs):
    """Each step is half as long as it should be. The gradient of the MSE has a factor of 2."""
    return _descend(x, y, lr / 2, epochs)


def half_loss(x, y, lr, epochs):
    """The line is right, but each loss is half of the MSE. This task records the MSE, and not
    the cost J."""
    w, b, losses = _descend(x, y, lr, epochs)
    return w, b, [loss / 2 for loss in losses]


def uphill(x, y, lr, epochs):
    """Each step goes uphill. Check its sign, and that of the gradient."""
    return _descend(x, y, -lr, epochs)


def sum_not_mean(x, y, lr, epochs):
    """Each step is n times too long: the gradient may be a sum where it should be an average."""
    return _descend(x, y, lr * len(x), epochs)


def one_after_the_other(x, y, lr, epochs):
    """`b` moves by a slope taken at the new `w`. Take both slopes before you change either."""
    return _descend(x, y, lr, epochs, in_turn=True)


def one_epoch_short(x, y, lr, epochs):
    """The steps are right, but there is one too few. Check the range of your loop."""
    return _descend(x, y, lr, epochs - 1)


def one_epoch_only(x, y, lr, epochs):
    """The first epoch is right, and no other follows. Is the `return` inside the loop?"""
    return _descend(x, y, lr, 1)
