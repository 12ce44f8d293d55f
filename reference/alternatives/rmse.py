import math


def as_a_distance(y_true, y_pred):
    return math.dist(y_true, y_pred) / math.sqrt(len(y_true))


def expanded_square(y_true, y_pred):
    return ((y_true @ y_true - 2 * (y_true @ y_pred) + y_pred @ y_pred) / len(y_true)) ** 0.5
