def running_total(w, b, x, y):
    total = 0.0
    for at, target in zip(x, y, strict=True):
        total += (target - w * at - b) ** 2
    return total / (2 * len(x))


def expanded_square(w, b, x, y):
    line = w * x + float(b)
    return 0.5 * (line @ line - 2 * line @ y + y @ y) / len(x)
