def find(items: list[int], target: int) -> int:
    """Search a sorted list

    `items` is in rising order. Return an index at which `target` is, or -1 if it is absent.
    If it is there several times, any of its indexes will do. Halve the range at each step.

    >>> find([2, 5, 8], 8)
    2
    >>> find([2, 5, 8], 3)
    -1
    """
    raise NotImplementedError
