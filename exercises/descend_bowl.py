def descend_bowl(w, lr, steps):
    """Return a list of the values of w after each step down f(w) = w²."""
    raise NotImplementedError
