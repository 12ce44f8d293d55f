def predict(w, b, x):
    """Return the line's prediction for x, which is one number or an array."""
    raise NotImplementedError
