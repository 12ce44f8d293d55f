def dedupe(items: list[int]) -> list[int]:
    """Remove duplicates

    Return a new list with the first copy of each item, in the order of `items`.

    >>> dedupe([3, 1, 3, 2, 1])
    [3, 1, 2]
    """
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept
