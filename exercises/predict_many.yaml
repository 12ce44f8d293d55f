title: Predict from many features
function: predict_many(w, b, X)
needs: [predict]
prompt: |
  With $d$ features, each has its own weight. The prediction for row $i$ multiplies each feature
  by its weight, adds them up, and adds the intercept:

  $$\hat{y}_i = w_1 X_{i1} + \dots + w_d X_{id} + b$$

  For all rows at once this is $\hat{y} = X w + b$, where $X w$ is a *matrix product*. NumPy
  writes that with `@`, and works it out far faster than a loop would.

  `w` has shape `(d,)`, `b` is one number, and `X` has shape `(n, d)`, with $n \ge 1$ and
  $d \ge 1$. Return the predictions with shape `(n,)`. **Use no loops or comprehensions.**

  With $w = (2, 3)$ and $b = 1$, the row $(1, 2)$ gives $2 + 6 + 1 = 9$, and $(3, 0)$ gives 7.
inputs:
  d: {int: [1, 8]}
  n: {int: [1, 2000]}
  w: {array: [d]}
  b: number
  X: {array: [n, d]}
examples:
  - {given: {w: [2, 3], b: 1, X: [[1, 2], [3, 0], [0, 0]]}, expect: [9, 7, 1]}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with predict when there is one feature
    inputs: {d: {int: [1, 1]}}
    expect: reference.predict(w[0], b, X[:, 0])
    cases: 10
  - name: tells rows from columns when X is square
    inputs: {d: {int: [2, 8]}, n: {int: [d, d]}}
    cases: 5
  - name: adds a decimal b when w and X hold ints
    inputs:
      w: {array: [d], of: {int: [-9, 9]}}
      X: {array: [n, d], of: {int: [-9, 9]}}
    regimes: [decimals]
    cases: 3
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
