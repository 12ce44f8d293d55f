import numpy as np


def ratio_of_sums(x, y):
    """Your line goes through the mean point, which is not the least squared error. In the
    formula, each point is weighted by its own `x`."""
    return np.sum(y) / np.sum(x)


def mean_of_ratios(x, y):
    """This is the mean of each point's own slope, y / x. The formula divides one sum by another."""
    return np.mean(y / x)


def free_intercept(x, y):
    """This is the slope of the best line with a free intercept. With `b` fixed at 0, no means
    are subtracted."""
    return np.sum((x - x.mean()) * (y - y.mean())) / np.sum((x - x.mean()) ** 2)


def squared_after_summing(x, y):
    """The bottom of your fraction is the square of the sum of `x`. Which step comes first?"""
    return np.sum(x * y) / np.sum(x) ** 2


def not_squared(x, y):
    """The bottom of your fraction is the plain sum of `x`. What happens to each `x` first?"""
    return np.sum(x * y) / np.sum(x)


def squares_of_y(x, y):
    """The bottom of your fraction adds up the squares of `y`. Which input belongs there?"""
    return np.sum(x * y) / np.sum(y**2)


def product_of_sums(x, y):
    """The top of your fraction is the sum of `x` times the sum of `y`. Multiply within each
    point before adding up."""
    return np.sum(x) * np.sum(y) / np.sum(x**2)


def upside_down(x, y):
    """Your result is 1 over the slope. Which sum belongs on top?"""
    return np.sum(x**2) / np.sum(x * y)
