def line_through(p, q):
    """Return (w, b) for the line through two (x, y) points. Equal x is a ValueError."""
    raise NotImplementedError
