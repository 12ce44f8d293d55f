title: Remove duplicates
function: dedupe(items)
prompt: |
  Return a new list with the first copy of each item, in the order of `items`.
inputs:
  items: {list: [0, 50], of: {int: [-100, 100]}}
examples:
  - {given: {items: [3, 1, 3, 2, 1]}, expect: [3, 1, 2]}
