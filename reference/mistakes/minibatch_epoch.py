def _batches(X, y, size):
    return [(X[at : at + size], y[at : at + size]) for at in range(0, len(y), size)]


def _descend(w, b, batches, lr, divisor=None):
    for X, y in batches:
        pulls = 2 * lr / (divisor or len(y)) * (X @ w + b - y)
        w, b = w - X.T @ pulls, b - pulls.sum()
    return w, b


def short_batch_dropped(w, b, X, y, lr, batch_size):
    """The rows that do not fill a whole batch are left out. A short last batch gets a step too."""
    return _descend(w, b, _batches(X, y, batch_size)[: len(y) // batch_size], lr)


def divided_by_batch_size(w, b, X, y, lr, batch_size):
    """Full batches are right, but a short one takes too small a step. How many rows is its
    average over?"""
    return _descend(w, b, _batches(X, y, batch_size), lr, batch_size)


def divided_by_all_rows(w, b, X, y, lr, batch_size):
    """Each batch's sum is divided by the number of rows in the whole table. Average over the
    batch's own rows."""
    return _descend(w, b, _batches(X, y, batch_size), lr, len(y))


def sum_not_mean(w, b, X, y, lr, batch_size):
    """Each step is too long by the number of rows in its batch: the gradient may be a sum where
    it should be an average."""
    return _descend(w, b, _batches(X, y, batch_size), lr, 1)


def half_step(w, b, X, y, lr, batch_size):
    """Each step is half as long as it should be. The gradient of the MSE has a factor of 2."""
    return _descend(w, b, _batches(X, y, batch_size), lr / 2)


def first_batch_only(w, b, X, y, lr, batch_size):
    """Only the first batch takes a step. Is the `return` inside the loop?"""
    return _descend(w, b, _batches(X, y, batch_size)[:1], lr)


def last_batch_only(w, b, X, y, lr, batch_size):
    """Only the last batch's step counts. Is the update inside the loop, and does each batch
    start where the one before it ended?"""
    return _descend(w, b, _batches(X, y, batch_size)[-1:], lr)


def all_rows_for_each_batch(w, b, X, y, lr, batch_size):
    """The number of steps is right, but each uses the whole table. Which rows go into the
    gradient?"""
    return _descend(w, b, [(X, y) for _ in range(0, len(y), batch_size)], lr)
