import numpy as np


def predict_many(w, b, X):
    """Return one prediction for each row of X, without a loop."""
    raise NotImplementedError
