from gradient import gradient


def uphill(w, b, x, y, lr):
    """The step has the right size but goes uphill. Check its sign, and that of the gradient."""
    dw, db = gradient(w, b, x, y)
    return w + lr * dw, b + lr * db


def one_after_the_other(w, b, x, y, lr):
    """`w` is right, but `b` moves by a slope taken at the new `w`. Take both slopes first."""
    w = w - lr * gradient(w, b, x, y)[0]
    return w, b - lr * gradient(w, b, x, y)[1]


def half_step(w, b, x, y, lr):
    """The step is half as long as it should be. The gradient of the MSE has a factor of 2."""
    dw, db = gradient(w, b, x, y)
    return w - lr * dw / 2, b - lr * db / 2


def sum_not_mean(w, b, x, y, lr):
    """The step is n times too long: the gradient may be a sum where it should be an average."""
    dw, db = gradient(w, b, x, y)
    return w - lr * dw * len(x), b - lr * db * len(x)


def no_learning_rate(w, b, x, y, lr):
    """The step is as long as the whole gradient. What should scale it?"""
    dw, db = gradient(w, b, x, y)
    return w - dw, b - db


def step_only(w, b, x, y, lr):
    """Your result is the step, and not the place that it leads to. Look for `=-` in place of
    `-=`, or for a missing start."""
    dw, db = gradient(w, b, x, y)
    return -lr * dw, -lr * db


def slopes_swapped(w, b, x, y, lr):
    """`w` moves by the slope for `b`, and `b` by the one for `w`. Check their order."""
    db, dw = gradient(w, b, x, y)
    return w - lr * dw, b - lr * db


def intercept_stays(w, b, x, y, lr):
    """`w` is right, but `b` comes back unchanged. It takes a step too."""
    return w - lr * gradient(w, b, x, y)[0], b


def intercept_first(w, b, x, y, lr):
    """`b` is right, but `w` moves by a slope taken at the new `b`. Take both slopes first."""
    b = b - lr * gradient(w, b, x, y)[1]
    return w - lr * gradient(w, b, x, y)[0], b


def dw_without_x(w, b, x, y, lr):
    """`b` is right, and `w` moves by the same amount. `w` has a slope of its own, in which each
    miss is weighted by its `x`."""
    _, db = gradient(w, b, x, y)
    return w - lr * db, b - lr * db
