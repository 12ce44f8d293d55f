title: The best line through the origin
function: slope_through_origin(x, y)
prompt: |
  Sometimes the line must pass through $(0, 0)$: no hours worked, no pay. Then $b = 0$, and only
  $w$ is left to choose. Setting the slope of the MSE to zero gives the best $w$ with no descent:

  $$w = \frac{\sum_i x_i y_i}{\sum_i x_i^2}$$

  This line can never fit better than one whose intercept is free.

  `x` and `y` are 1-D arrays of the same length $n \ge 1$. Some of `x` may be 0 or tiny, but not
  all of it is 0. Return $w$ as one number.

  For $x = (1, 2)$ and $y = (2, 4)$, $w = (2 + 8) / (1 + 4) = 2$.
inputs:
  n: {int: [1, 3000]}
  x: {array: [n]}
  y: {array: [n]}
where: x.any()
examples:
  - {given: {x: [-1, 1], y: [-2, 4]}, expect: 3}
  - {given: {x: [1, 2], y: [2, 4]}, expect: 2}
  - {given: {x: [1, 2], y: [3, 2]}, expect: 1.4}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with lstsq
    expect: np.linalg.lstsq(x[:, None], y)[0][0]
  - name: never beats a line with a free intercept
    regimes: [whole, decimals, ints, negatives]
    let:
      A: np.column_stack([x, np.ones(n)])
      free: reference.mse(y, A @ np.linalg.lstsq(A, y)[0])
    call: np.mean((slope_through_origin(x, y) * x - y) ** 2)
    holds: at_most(free, result, 1)
    cases: 10
    weight: 0.5
plots:
  - title: The best line through the origin, with its residuals
    given: {x: [0, 1, 2, 3, 4, 5], y: [2, 3.5, 3, 6, 6.5, 7]}
    call: (x, slope_through_origin(x, y) * x)
    data: (x, y)
    residuals: true
