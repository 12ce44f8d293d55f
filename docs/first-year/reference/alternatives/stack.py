class Linked:
    def __init__(self):
        self.top, self.count = None, 0

    def push(self, item):
        self.top = (item, self.top)
        self.count += 1

    def pop(self):
        if self.top is None:
            raise IndexError("the stack is empty")
        item, self.top = self.top
        self.count -= 1
        return item

    def size(self):
        return self.count
