import numpy as np


def _losses(x, y, lr, epochs):
    w, b, losses, n = 0.0, 0.0, [], len(x)
    for _ in range(epochs):
        misses = w * x + b - y
        losses.append(misses @ misses / n)
        w, b = w - lr * 2 / n * (misses @ x), b - lr * 2 / n * misses.sum()
    return losses


def _ends(x, y, rates, epochs):
    return [_losses(x, y, rate, epochs)[-1] for rate in rates]


def nan_always_wins(x, y, rates, epochs):
    """A rate whose loss overflows to `nan` wins. `np.argmin`, for one, takes `nan` for the
    smallest value: rule such runs out first."""
    return rates[np.argmin(_ends(x, y, rates, epochs))]


def nan_wins_when_first(x, y, rates, epochs):
    """A rate whose loss overflows to `nan` wins when it comes first. Follow your loop on such a
    list: can a later rate still take its place?"""
    ends = _ends(x, y, rates, epochs)
    return rates[min(range(len(rates)), key=ends.__getitem__)]


def returns_the_position(x, y, rates, epochs):
    """Your result is the winner's position in `rates`. The task asks for the rate itself."""
    return np.nanargmin(_ends(x, y, rates, epochs))


def returns_the_loss(x, y, rates, epochs):
    """Your result is the lowest loss. The task asks for the rate that led to it."""
    return np.nanmin(_ends(x, y, rates, epochs))


def lowest_at_any_time(x, y, rates, epochs):
    """Your winner has the lowest loss at any time in its run. A run can dip and then diverge:
    only its end counts."""
    return rates[np.argmin([np.nanmin(_losses(x, y, rate, epochs)) for rate in rates])]


def always_the_first(x, y, rates, epochs):
    """Your result is always the first rate. You may be comparing the first losses, which are
    all equal, or returning from inside the loop."""
    return rates[0]


def always_the_last(x, y, rates, epochs):
    """The last usable rate always wins. When a rate wins, do you remember both it and its
    loss?"""
    return rates[-1]


def never_restarts(x, y, rates, epochs):
    """Each rate may be carrying on from the line where the one before it ended. Where are `w`
    and `b` set to zero?"""
    w, b, ends, n = 0.0, 0.0, [], len(x)
    for rate in rates:
        for _ in range(epochs):
            misses = w * x + b - y
            w, b = w - rate * 2 / n * (misses @ x), b - rate * 2 / n * misses.sum()
        ends.append(misses @ misses / n)
    best, lowest = None, np.inf
    for rate, loss in zip(rates, ends, strict=True):
        if loss < lowest:
            best, lowest = rate, loss
    return best
