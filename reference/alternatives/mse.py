def running_total(y_true, y_pred):
    total = 0
    for truth, guess in zip(y_true, y_pred, strict=True):
        total += (truth - guess) ** 2
    return total / len(y_true)


def expanded_square(y_true, y_pred):
    return (y_true @ y_true - 2 * y_true @ y_pred + y_pred @ y_pred) / len(y_true)
