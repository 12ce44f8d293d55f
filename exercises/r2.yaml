title: R², the share explained
function: r2(y_true, y_pred)
prompt: |
  The MSE depends on the units of $y$. $R^2$ does not: it compares a model's squared misses with
  those of always predicting $\bar{y}$, the mean of the true values.

  $$R^2 = 1 - \frac{\sum_i (y_i - \hat{y}_i)^2}{\sum_i (y_i - \bar{y})^2}$$

  It is 1 for perfect predictions, 0 for ones no better than the mean, and negative for worse ones.

  `y_true` and `y_pred` are 1-D arrays of the same length $n \ge 2$. The true values are not all
  equal, though they may be tiny or close together. Return $R^2$ as one number.

  With truths 3, 5, 7 and predictions 2.5, 5.5, 6.5, the two sums are 0.75 and 8, so
  $R^2 = 1 - 0.75 / 8 = 0.90625$.
inputs:
  n: {int: [2, 3000]}
  y_true: {array: [n]}
  y_pred: {array: [n]}
where: np.std(y_true) > 1e-6 * abs(y_true).max()
examples:
  - {given: {y_true: [3, 5, 7], y_pred: [2.5, 5.5, 6.5]}, expect: 0.90625}
  - {given: {y_true: [2, 4, 6], y_pred: [4, 4, 4]}, expect: 0}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with scikit-learn on close predictions
    inputs: {share: {choice: [0.1, 0.5, 0.001, 0]}}
    let: {y_pred: y_true + share * (y_pred - y_true)}
    expect: sklearn.metrics.r2_score(y_true, y_pred)
    weight: 2
  - name: counts misses that are tiny beside the data
    given: {y_true: [2000, 2000.1, 2000.2], y_pred: [2000.01, 2000.09, 2000.21]}
  - name: is the same in other units
    inputs: {c: {choice: [1000.0, 0.3048]}}
    call: r2(c * y_true, c * y_pred)
    expect: reference.r2(y_true, y_pred)
    cases: 10
