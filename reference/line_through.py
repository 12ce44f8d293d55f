def line_through(p, q):
    (x1, y1), (x2, y2) = p, q
    if x1 == x2:
        raise ValueError("the points have the same x")
    w = (y2 - y1) / (x2 - x1)
    return w, y1 - w * x1
