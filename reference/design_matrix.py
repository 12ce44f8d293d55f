import numpy as np


def design_matrix(X):
    return np.column_stack([np.ones(len(X)), X])
