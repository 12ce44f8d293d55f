from mse import mse
from predict import predict


def cost(w, b, x, y):
    return mse(y, predict(w, b, x)) / 2
