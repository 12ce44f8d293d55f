def never_ends(items, target):
    """The search does not end. Does the range shrink when it has one or two items left?"""
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle
        else:
            high = middle - 1
    return -1


def stops_early(items, target):
    """The search may stop with one item still unchecked. What if both ends meet?"""
    low, high = 0, len(items) - 1
    while low < high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1
