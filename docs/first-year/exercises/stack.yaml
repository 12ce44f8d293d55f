title: A stack
function: Stack()
prompt: |
  Write a class `Stack`, which starts empty. `push(item)` adds an item, and `size()` returns how many
  there are. `pop()` removes and returns the newest item, or raises `IndexError` if there is none.
inputs:
  items: {list: [0, 20], of: {int: [0, 9]}}
call: |
  stack = Stack()
  for item in items:
      stack.push(item)
  [stack.pop() for _ in range(stack.size())]
examples:
  - {given: {items: [1, 2, 3]}, expect: [3, 2, 1]}
checks:
  - name: pops the newest item first
  - name: raises IndexError when empty
    call: Stack().pop()
    raises: IndexError
  - name: keeps two stacks apart
    call: |
      first, second = Stack(), Stack()
      for item in items:
          first.push(item)
      first.size(), second.size()
    hint: Each stack needs a list of its own. Is yours made in `__init__`?
