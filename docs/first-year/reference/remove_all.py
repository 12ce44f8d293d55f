def remove_all(items: list[int], value: int) -> None:
    """Remove in place

    Remove every copy of `value` from the list `items` itself. Keep the rest in order.

    >>> items = [1, 2, 2, 3]
    >>> remove_all(items, 2)
    >>> items
    [1, 3]
    """
    while value in items:
        items.remove(value)
