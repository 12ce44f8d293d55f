def leaves_list_alone(items, value):
    """The caller's list is unchanged. You may be building a new list instead."""
    return [item for item in items if item != value]


def first_copy_only(items, value):
    """Only the first copy is removed. There may be more."""
    if value in items:
        items.remove(value)


def removes_while_looping(items, value):
    """A copy right after another is skipped. You may be shortening the list that you loop over."""
    for item in items:
        if item == value:
            items.remove(item)
