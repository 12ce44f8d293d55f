title: Root mean squared error
function: rmse(y_true, y_pred)
needs: [mse]
prompt: |
  If $y$ is in dollars, the MSE is in squared dollars, which is hard to picture. Its square root
  is in dollars again:

  $$\text{RMSE} = \sqrt{\frac{1}{n} \sum_{i=1}^{n} (\hat{y}_i - y_i)^2}$$

  Large misses still count most, so the RMSE is never below the MAE.

  `y_true` and `y_pred` are 1-D arrays of the same length $n \ge 1$. Return the RMSE as one number.

  With truths 10, 20, 30 and predictions 12, 18, 33, the MSE is $(4 + 4 + 9) / 3 = 17/3$, and its
  root is 2.380.
inputs:
  n: {int: [1, 3000]}
  y_true: {array: [n]}
  y_pred: {array: [n]}
# The root magnifies the rounding of an expanded square when the misses are nearly 0.
where: not 0 < abs(y_pred - y_true).max() < 1e-4 * abs(y_true).max()
examples:
  - {given: {y_true: [10, 20, 30], y_pred: [12, 18, 33]}, expect: 2.380}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with scikit-learn
    expect: sklearn.metrics.mean_squared_error(y_true, y_pred) ** 0.5
  - name: is never below the MAE
    let: {mae: "reference.mae(y_true, y_pred)", size: abs(y_true).max()}
    holds: at_most(mae, result, 1e-3 * size)
    cases: 10
  - name: is 0 for perfect predictions
    let: {y_pred: y_true}
    expect: 0
    cases: 10
