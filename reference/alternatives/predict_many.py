import numpy as np


def by_broadcasting(w, b, X):
    return b + (X * w).sum(axis=1)


def with_a_design_matrix(w, b, X):
    return np.c_[np.ones(len(X)), X].dot(np.r_[b, w])
