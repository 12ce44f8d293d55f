import numpy as np
from gradient_descent import gradient_descent


def best_learning_rate(x, y, rates, epochs):
    last_losses = [gradient_descent(x, y, rate, epochs)[2][-1] for rate in rates]
    return rates[np.nanargmin(last_losses)]
