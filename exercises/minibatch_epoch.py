import numpy as np

# To build on your earlier answer: from gradient_many import gradient_many


def minibatch_epoch(w, b, X, y, lr, batch_size):
    """Return the new (w, b) after one pass over the rows, with a step for each batch."""
    raise NotImplementedError
