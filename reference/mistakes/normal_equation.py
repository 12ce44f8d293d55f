import numpy as np


def no_inverse(X, y):
    """You may be multiplying by XᵀX itself. What does the power -1 ask for?"""
    return X.T @ X @ X.T @ y


def elementwise_inverse(X, y):
    """You may be taking 1 over each entry of XᵀX. `1 / A` and `A ** -1` do that: neither is the
    inverse of a matrix."""
    return 1 / (X.T @ X) @ X.T @ y


def adds_ones(X, y):
    """There is one weight too many: you may be adding a column of ones. Use `X` as it is."""
    X = np.column_stack([np.ones(len(X)), X])
    return np.linalg.pinv(X) @ y


def each_column_alone(X, y):
    """Each weight is fitted as if the other columns were not there. XᵀX is a whole matrix, and
    not only its diagonal."""
    return X.T @ y / np.sum(X * X, axis=0)


def right_side_only(X, y):
    """Your result is Xᵀy, which is only the end of the formula. What is it multiplied by?"""
    return X.T @ y


def y_left_out(X, y):
    """Your result is the matrix (XᵀX)⁻¹Xᵀ. Where does `y` come in?"""
    return np.linalg.solve(X.T @ X, X.T)


def inverts_x_itself(X, y):
    """This works only when `X` is square: you may be inverting `X` itself. Which matrix in the
    formula is always square?"""
    return np.linalg.solve(X, y)


def ones_on_the_right(X, y):
    """There is one weight too many: you may be adding a column of ones. Use `X` as it is."""
    return np.linalg.pinv(np.column_stack([X, np.ones(len(X))])) @ y


def as_a_column(X, y):
    """The weights are right, but they come as a column of shape `(d, 1)`, and the task asks for
    shape `(d,)`. You may be making `y` a column, which is not needed.

    Credit: 80%
    """
    return np.linalg.solve(X.T @ X, X.T @ y)[:, None]
