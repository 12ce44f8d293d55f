import numpy as np


def dependent_columns_dropped(X, y):
    """Your weights fit as well as any, but a column that depends on earlier ones gets 0. The
    solution of least norm shares the weight out among them."""
    kept, theta = [], np.zeros(X.shape[1])
    for column in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, column]]) > len(kept):
            kept.append(column)
    theta[kept] = np.linalg.pinv(X[:, kept]) @ y
    return theta


def adds_ones(X, y):
    """There is one weight too many: you may be adding a column of ones. Use `X` as it is."""
    return np.linalg.pinv(np.column_stack([np.ones(len(X)), X])) @ y


def singular_values_not_inverted(X, y):
    """Your result is Xᵀy, with nothing inverted. In the pseudo-inverse, what happens to each
    singular value?"""
    return X.T @ y


def fixed_cutoff(X, y):
    """Only tiny data go wrong, where real directions are dropped as if they were zero. Is your
    cutoff a fixed number? It should scale with the largest singular value."""
    U, S, Vt = np.linalg.svd(X, full_matrices=False)
    kept = max(1e-5, 1e-10 * S[0]) < S
    return Vt[kept].T @ (U.T[kept] @ y / S[kept])


def v_not_transposed(X, y):
    """You may be using Vᵀ where V belongs. Check which of the two `np.linalg.svd` returns."""
    U, S, Vt = np.linalg.svd(X, full_matrices=False)
    kept = 1e-10 * S[0] < S
    return Vt[:, kept] @ (U.T[kept] @ y / S[kept])


def plain_inverse(X, y):
    """You may be inverting XᵀX, which has no inverse when columns depend on each other. What
    takes the place of the inverse here?"""
    return np.linalg.inv(X.T @ X) @ X.T @ y


def plain_solve(X, y):
    """You may be solving the normal equation as it stands. It has many solutions when columns
    depend on each other: what picks the one of least norm?"""
    return np.linalg.solve(X.T @ X, X.T @ y)


def as_a_column(X, y):
    """The weights are right, but they come as a column of shape `(d, 1)`, and the task asks for
    shape `(d,)`. You may be making `y` a column, which is not needed.

    Credit: 80%
    """
    return (np.linalg.pinv(X) @ y)[:, None]
