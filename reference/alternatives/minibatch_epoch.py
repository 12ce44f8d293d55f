import numpy as np


def in_plain_python(w, b, X, y, lr, batch_size):
    w, rows = list(w), list(zip(X.tolist(), y.tolist(), strict=True))
    while rows:
        batch, rows = rows[:batch_size], rows[batch_size:]
        dw, db = [0] * len(w), 0
        for row, target in batch:
            miss = sum(w[j] * row[j] for j in range(len(w))) + b - target
            dw, db = [dw[j] + miss * row[j] for j in range(len(w))], db + miss
        w = [w[j] - lr * 2 * dw[j] / len(batch) for j in range(len(w))]
        b -= lr * 2 * db / len(batch)
    return w, b


def with_a_design_matrix(w, b, X, y, lr, batch_size):
    theta, cuts = np.append(w, float(b)), range(batch_size, len(y), batch_size)
    for batch in np.split(np.c_[X, np.ones(len(y)), y], cuts):
        A, targets = batch[:, :-1], batch[:, -1]
        theta -= 2 * lr / len(A) * (A.T @ A @ theta - A.T @ targets)
    return theta[:-1], theta[-1]
