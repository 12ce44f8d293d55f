import numpy as np


def from_the_gram_matrix(X, y):
    return np.linalg.pinv(X.T @ X) @ X.T @ y


def by_svd(X, y):
    U, S, Vt = np.linalg.svd(X, full_matrices=False)
    cutoff = max(X.shape) * np.finfo(float).eps * S[0]
    return sum(u @ y / s * v for u, s, v in zip(U.T, S, Vt, strict=True) if s > cutoff)


def by_eigenvectors(X, y):
    sizes, directions = np.linalg.eigh(X.T @ X)
    kept = sizes > 1e-12 * sizes[-1]
    return directions[:, kept] @ (directions[:, kept].T @ (X.T @ y) / sizes[kept])
