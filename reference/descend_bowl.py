def descend_bowl(w, lr, steps):
    path = []
    for _ in range(steps):
        w = w - lr * 2 * w
        path.append(w)
    return path
