import numpy as np


def fit_with_sklearn(X, y):
    """Return (w, b) as fitted by scikit-learn's LinearRegression."""
    raise NotImplementedError
