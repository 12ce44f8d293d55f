from gradient_many import gradient_many


def minibatch_epoch(w, b, X, y, lr, batch_size):
    for start in range(0, len(y), batch_size):
        rows = slice(start, start + batch_size)
        dw, db = gradient_many(w, b, X[rows], y[rows])
        w, b = w - lr * dw, b - lr * db
    return w, b
