class _Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def size(self):
        return len(self.items)


class OldestFirst(_Stack):
    """Items come out oldest first, as from a queue. A stack gives back the newest."""

    def pop(self):
        return self.items.pop(0)


class NoneWhenEmpty(_Stack):
    """Popping an empty stack returns `None`. It should raise `IndexError`."""

    def pop(self):
        return self.items.pop() if self.items else None


class SharedList(_Stack):
    """All stacks share their items. The list may belong to the class: make it in `__init__`."""

    items = []

    def __init__(self):
        pass
