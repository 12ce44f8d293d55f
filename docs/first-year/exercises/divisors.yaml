title: List the divisors
function: divisors(n)
prompt: |
  Return a list of the positive divisors of `n`, each once, in any order. `n` is at least 1.
inputs:
  n: {int: [1, 200]}
unordered: true
examples:
  - {given: {n: 6}, expect: [1, 2, 3, 6]}
