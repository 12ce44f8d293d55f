title: Sequential search
function: search(x, seq)
prompt: |
  `seq` is a list or a tuple in rising order. Return the first position at which `x` can be put
  such that it stays in order.
inputs:
  x: {int: [-100, 100]}
  items: {list: [0, 12], of: {int: [-20, 20]}, sorted: true}
  as_tuple: bool
let:
  seq: tuple(items) if as_tuple else items
examples:
  - {given: {x: 7, seq: [1, 5, 10]}, expect: 2}
