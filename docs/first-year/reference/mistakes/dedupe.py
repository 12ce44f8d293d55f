def sorts(items):
    """The right items come back, but sorted. Keep the order in which they first appear."""
    return sorted(set(items))


def neighbours_only(items):
    """A repeat is dropped only when it comes straight after its twin. It may be further on."""
    return [item for i, item in enumerate(items) if i == 0 or item != items[i - 1]]


def drops_every_copy(items):
    """An item that is repeated disappears altogether. Its first copy should stay."""
    return [item for item in items if items.count(item) == 1]
