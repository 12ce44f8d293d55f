title: Remove in place
function: remove_all(items, value)
prompt: |
  Remove every copy of `value` from the list `items` itself. Keep the rest in order.
inputs:
  items: {list: [0, 20], of: {int: [0, 5]}}
  value: {int: [0, 5]}
changes: [items]
examples:
  - {given: {items: [1, 2, 2, 3], value: 2}, expect: [1, 3]}
