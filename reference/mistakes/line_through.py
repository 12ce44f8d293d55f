import numpy as np


def _rise_and_run(p, q):
    if p[0] == q[0]:
        raise ValueError
    return q[1] - p[1], q[0] - p[0]


def _through(p, w):
    return w, p[1] - w * p[0]


def run_over_rise(p, q):
    """Your slope is the run divided by the rise. Which difference belongs on top?"""
    rise, run = _rise_and_run(p, q)
    return _through(p, run / rise)


def differences_in_opposite_orders(p, q):
    """The slope has the wrong sign. Subtract the points in the same order for x as for y."""
    rise, run = _rise_and_run(p, q)
    return _through(p, -rise / run)


def slope_never_negative(p, q):
    """Your slope is never negative, but a line can fall. Do the differences keep their signs?"""
    rise, run = _rise_and_run(p, q)
    return _through(p, abs(rise / run))


def intercept_sign(p, q):
    """The slope is right. Solve `y = w * x + b` for `b` again, and watch the sign."""
    rise, run = _rise_and_run(p, q)
    return rise / run, p[1] + rise / run * p[0]


def intercept_is_first_y(p, q):
    """The slope is right, but your intercept is just the first point's y. The intercept is the
    height of the line at `x = 0`."""
    rise, run = _rise_and_run(p, q)
    return rise / run, p[1]


def floor_division(p, q):
    """Your slope is always a whole number. `//` throws the decimals away."""
    rise, run = _rise_and_run(p, q)
    return _through(p, rise // run)


def missing_brackets(p, q):
    """Only one y is being divided, and by only one x. Python divides before it subtracts, so
    check the brackets in the slope."""
    _rise_and_run(p, q)
    return _through(p, q[1] - p[1] / q[0] - p[0])


def points_mixed_in_intercept(p, q):
    """The slope is right, but the intercept takes its y from `p` and its x from `q`. Use one
    point for both."""
    rise, run = _rise_and_run(p, q)
    return _through((q[0], p[1]), rise / run)


def intercept_reversed(p, q):
    """The slope is right, but the intercept has the wrong sign. Solve `y = w * x + b` for `b`
    again: what is subtracted from what?"""
    rise, run = _rise_and_run(p, q)
    return rise / run, rise / run * p[0] - p[1]


def close_counts_as_equal(p, q):
    """Points that are merely close together raise `ValueError`. Only exactly equal x should."""
    rise, run = _rise_and_run(p, q)
    if np.isclose(p[0], q[0]):
        raise ValueError
    return _through(p, rise / run)
