import numpy as np
from predict import predict


def gradient(w, b, x, y):
    misses = predict(w, b, x) - y
    return 2 * np.mean(misses * x), 2 * np.mean(misses)
