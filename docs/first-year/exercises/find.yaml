title: Search a sorted list
function: find(items, target)
prompt: |
  `items` is in rising order. Return an index at which `target` is, or -1 if it is absent.
  If it is there several times, any of its indexes will do. Halve the range at each step.
inputs:
  items: {list: [0, 50], of: {int: [-20, 20]}, sorted: true}
  target: {int: [-25, 25]}
examples:
  - {given: {items: [2, 5, 8], target: 8}, expect: 2}
  - {given: {items: [2, 5, 8], target: 3}, expect: -1}
checks:
  - name: gives an index of the target, or -1 if it is absent
    holds: result >= 0 and items[result] == target if target in items else result == -1
rules: {forbid: [bisect, .index]}
