checks:
  - name: mixes pushes and pops
    call: |
      stack, seen = Stack(), []
      for item in items:
          if item % 2 and stack.size():
              seen.append(stack.pop())
          else:
              stack.push(item)
      seen, stack.size()
