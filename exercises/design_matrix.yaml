title: The design matrix
function: design_matrix(X)
prompt: |
  With several inputs, or *features*, the data become a table `X`: a row for each of the $n$
  examples and a column for each of the $d$ features. A trick makes the intercept one more weight.
  Give every row an extra feature that is always 1:

  $$b + w_1 x_1 + \dots + w_d x_d = (1, x_1, \dots, x_d) \cdot (b, w_1, \dots, w_d)$$

  `X` has shape `(n, d)`, with $n \ge 1$ and $d \ge 1$. Return a new array of shape `(n, d + 1)`:
  a column of ones on the left, then the columns of `X`. Always add it, even if `X` has one.

  Two houses of 1200 and 1400 square feet, `[[1200], [1400]]`, become `[[1, 1200], [1, 1400]]`.
inputs:
  d: {int: [1, 5]}
  n: {int: [1, 2000]}
  X: {array: [n, d]}
examples:
  - {given: {X: [[1200], [1400]]}, expect: [[1, 1200], [1, 1400]]}
  - {given: {X: [[2, 3], [4, 5], [6, 7]]}, expect: [[1, 2, 3], [1, 4, 5], [1, 6, 7]]}
checks:
  - name: matches the reference
    weight: 4
  - name: adds the ones even when X has some
    given: {X: [[1, 5], [1, 7], [1, 9]]}
