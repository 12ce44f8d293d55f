title: Duplicate elimination
function: remove_extras(lst) -> list
prompt: Return a new list with the first copy of each item, in the order of `lst`.
inputs:
  lst: {list: [0, 12], of: {int: [-9, 9]}}
examples:
  - {given: {lst: [5, 2, 1, 2, 3]}, expect: [5, 2, 1, 3]}
