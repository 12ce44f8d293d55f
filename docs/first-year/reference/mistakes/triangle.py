def starts_at_zero(height):
    """The first line is empty and the last is a star short. Your count may start at 0."""
    for row in range(height):
        print("*" * row)


def one_line_short(height):
    """The last line is missing. Remember that `range` stops before its end."""
    for row in range(1, height):
        print("*" * row)
