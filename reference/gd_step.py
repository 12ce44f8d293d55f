from gradient import gradient


def gd_step(w, b, x, y, lr):
    dw, db = gradient(w, b, x, y)
    return w - lr * dw, b - lr * db
