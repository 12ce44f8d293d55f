def leftmost(items, target):
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) // 2
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle
    return low if low < len(items) and items[low] == target else -1


def by_recursion(items, target):
    if not items:
        return -1
    middle = len(items) // 2
    if items[middle] == target:
        return middle
    if target < items[middle]:
        return by_recursion(items[:middle], target)
    index = by_recursion(items[middle + 1 :], target)
    return -1 if index == -1 else middle + 1 + index
