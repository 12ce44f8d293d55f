title: The mean
function: mean(x)
prompt: Return the mean of the array `x`.
inputs:
  x: {array: [[1, 5]]}
examples:
  - {given: {x: [1, 2]}, expect: 1.5}
checks:
  - {name: matches the reference, cases: 30}
  - {name: lies within the data, holds: "at_most(result, x.max())", cases: 3}
plots:
  - {title: The mean, given: {x: [1, 3]}, call: "(0, 1), (mean(x), mean(x))"}
rules: {forbid: [statistics]}
