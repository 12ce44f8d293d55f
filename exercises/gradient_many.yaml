title: The gradient with many features
function: gradient_many(w, b, X, y)
needs: [predict_many, gradient, mse]
prompt: |
  With $d$ features the MSE has a slope for each weight. As in `gradient`, it averages the misses,
  each multiplied by that weight's own feature. With the misses $r = X w + b - y$, one matrix
  product gives all $d$ slopes:

  $$\frac{\partial \text{MSE}}{\partial w} = \frac{2}{n} X^T r$$

  $$\frac{\partial \text{MSE}}{\partial b} = \frac{2}{n} \sum_i r_i$$

  $X^T$, in NumPy `X.T`, is $X$ with its rows turned into columns.

  `w` has shape `(d,)`, `b` is one number, `X` has shape `(n, d)` and `y` has shape `(n,)`, with
  $n \ge 1$ and $d \ge 1$. Return `(dw, db)`, where `dw` has shape `(d,)` and `db` is one number.
  **Use no loops or comprehensions.**

  Take $w = (1, 1)$, $b = 0$, the rows $(1, 2)$ and $(3, 4)$, and $y = (2, 5)$. The misses are 1
  and 2, so `dw` is $\frac{2}{2}(1 + 6, 2 + 8) = (7, 10)$, and `db` is 3.
inputs:
  d: {int: [1, 8]}
  n: {int: [1, 2000]}
  w: {array: [d]}
  b: number
  X: {array: [n, d]}
  y: {array: [n]}
examples:
  - {given: {w: [1, 1], b: 0, X: [[1, 2], [3, 4]], y: [2, 5]}, expect: [[7, 10], 3]}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with finite differences
    inputs: {n: {int: [1, 50]}}
    expect: |
      finite_difference(lambda w, b: reference.mse(y, X @ w + b), w, b)
    cases: 15
    weight: 2
rules:
  no_loops: true
  forbid:
    - sklearn
    - statsmodels
    - statistics.linear_regression
    - numpy.*lstsq
    - numpy.*polyfit
    - numpy.polynomial.*fit
    - scipy.*lstsq
    - scipy.*linregress
    - scipy.*curve_fit
    - scipy.*lsq*
    - scipy.optimize.leastsq
    - scipy.optimize.least_squares
