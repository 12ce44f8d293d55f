title: Mean absolute error
function: mae(y_true, y_pred)
needs: [residuals]
prompt: |
  Squaring is one way to stop misses from cancelling. Another is to drop their signs. The mean
  absolute error is the average size of a miss, in the same units as $y$:

  $$\text{MAE} = \frac{1}{n} \sum_{i=1}^{n} |\hat{y}_i - y_i|$$

  One wild miss moves it much less than it moves the MSE.

  `y_true` and `y_pred` are 1-D arrays of the same length $n \ge 1$. Return the MAE as one number.

  With truths 10, 20, 30 and predictions 12, 18, 33, the misses are 2, −2, 3, and the MAE is
  $(2 + 2 + 3) / 3 = 7/3$.
inputs:
  n: {int: [1, 3000]}
  y_true: {array: [n]}
  y_pred: {array: [n]}
examples:
  - {given: {y_true: [10, 20, 30], y_pred: [12, 18, 33]}, expect: 7/3}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with scikit-learn
    expect: sklearn.metrics.mean_absolute_error(y_true, y_pred)
  - name: does not let opposite misses cancel
    inputs: {n: {int: [2, 20]}, c: number}
    let: {y_pred: "y_true + np.resize([c, -c], n)"}
    expect: abs(c)
    cases: 10
