import numpy as np


def slope_and_intercept_swapped(w, b, x):
    """The slope and the intercept may have changed places. Which one multiplies `x`?"""
    return b * x + w


def intercept_inside_brackets(w, b, x):
    """The intercept is being multiplied by the slope too. Check your brackets."""
    return w * (x + b)


def no_intercept(w, b, x):
    """This line always passes through 0. Where does `b` come in?"""
    return w * x


def intercept_subtracted(w, b, x):
    """At `x = 0` your result is minus `b`. Check the sign of the intercept."""
    return w * x - b


def adds_instead_of_multiplying(w, b, x):
    """Your result is the sum of the three inputs. How should the slope act on `x`?"""
    return w + x + b


def no_slope(w, b, x):
    """Your result rises by 1 for each unit of `x`, whatever the slope. Where does `w` come in?"""
    return x + b


def intercept_multiplied(w, b, x):
    """Your result is the product of the three inputs. The intercept should shift the line, and
    not stretch it."""
    return w * x * b


def predictions_summed(w, b, x):
    """One number works, but an array's predictions are added up. Each `x` needs its own."""
    return np.sum(w * x + b)
