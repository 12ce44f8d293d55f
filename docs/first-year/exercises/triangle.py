def triangle(height: int) -> None:
    """Print a triangle

    Print `height` lines: one star on the first, two on the second, and so on.

    >>> triangle(3)
    *
    **
    ***
    """
    raise NotImplementedError
