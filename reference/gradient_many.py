import numpy as np
from predict_many import predict_many


def gradient_many(w, b, X, y):
    misses = predict_many(w, b, X) - y
    return 2 / len(y) * (X.T @ misses), 2 * np.mean(misses)
