def by_slice(items, value):
    items[:] = [item for item in items if item != value]


def from_the_end(items, value):
    for i in reversed(range(len(items))):
        if items[i] == value:
            del items[i]
