title: Mean squared error
function: mse(y_true, y_pred)
prompt: |
  A *loss* is one number that says how bad some predictions are. The mean squared error squares
  each miss, so that misses cannot cancel and large ones count most, and takes the average:

  $$\text{MSE} = \frac{1}{n} \sum_{i=1}^{n} (\hat{y}_i - y_i)^2$$

  `y_true` and `y_pred` are 1-D arrays of the same length $n \ge 1$. Return the MSE as one number.

  With truths 3, 5, 7 and predictions 2, 6, 10, the misses are −1, 1, 3, and the MSE is
  $(1 + 1 + 9) / 3 = 11/3$.
inputs:
  n: {int: [1, 3000]}
  y_true: {array: [n]}
  y_pred: {array: [n]}
examples:
  - {given: {y_true: [3, 5, 7], y_pred: [2, 6, 10]}, expect: 11/3}
  - {given: {y_true: [1, 2], y_pred: [2, 4]}, expect: 2.5}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with scikit-learn
    expect: sklearn.metrics.mean_squared_error(y_true, y_pred)
  - name: grows by c² when the data grow by c
    inputs: {c: {number: [2, 10]}}
    call: mse(c * y_true, c * y_pred)
    expect: c**2 * reference.mse(y_true, y_pred)
    cases: 10
  - name: handles house prices in whole numbers
    inputs:
      n: {int: [1, 20]}
      y_true: {array: [n], of: {int: [50000, 900000]}}
      y_pred: {array: [n], of: {int: [50000, 900000]}}
    regimes: [decimals]
    cases: 5
  - name: counts misses that are tiny beside the data
    given: {y_true: [2000, 2001], y_pred: [2000.002, 2000.999]}
  - name: is 0 for perfect predictions
    let: {y_pred: y_true}
    expect: 0
    cases: 10
