def triangle(height: int) -> None:
    """Print a triangle

    Print `height` lines: one star on the first, two on the second, and so on.

    >>> triangle(3)
    *
    **
    ***
    """
    for row in range(1, height + 1):
        print("*" * row)
