import numpy as np


def as_polynomial(w, b, x):
    return np.polyval([w, b], x)


def one_by_one(w, b, x):
    return b + x * w if np.isscalar(x) else [b + each * w for each in x]
