title: Residuals
function: residuals(y_true, y_pred)
prompt: |
  A line rarely passes through every point. A *residual* is the miss at one point: the prediction
  minus the truth.

  $$r_i = \hat{y}_i - y_i$$

  It is positive where the prediction is too high, and negative where it is too low. Some texts
  subtract the other way round; this course does not.

  `y_true` and `y_pred` are 1-D arrays of the same length $n \ge 1$. Return the $n$ residuals in
  order.

  With truths 5, 5 and predictions 7, 3, the residuals are 2 and −2.
inputs:
  n: {int: [1, 3000]}
  y_true: {array: [n]}
  y_pred: {array: [n]}
examples:
  - {given: {y_true: [5, 5], y_pred: [7, 3]}, expect: [2, -2]}
checks:
  - name: matches the reference
    weight: 4
  - name: is c everywhere when every prediction is c too high
    inputs: {n: {int: [1, 20]}, c: number}
    let: {y_pred: y_true + c}
    expect: np.full(n, c)
    cases: 10
plots:
  - title: Each prediction, less its residual, lands on the data
    given: {x: [0, 1, 2, 3, 4], y_true: [1.5, 2, 6, 6, 9.5], y_pred: [1, 3, 5, 7, 9]}
    call: (x, y_pred - residuals(y_true, y_pred))
    data: (x, y_true)
