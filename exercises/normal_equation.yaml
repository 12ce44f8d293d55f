title: The normal equation
function: normal_equation(X, y)
prompt: |
  The weights with the least squared error need no descent: they are where the gradient is zero,
  which gives the *normal equation*

  $$\theta = (X^T X)^{-1} X^T y$$

  `X` has shape `(n, d)`, with $n \ge d \ge 1$, and `y` has shape `(n,)`. Use `X` as it is: if
  an intercept is wanted, the column of ones is already there. No column is a mix of the others,
  or close to one. Return $\theta$ with shape `(d,)`. `np.linalg.solve` and `np.linalg.inv` are
  allowed.

  If the rows of `X` are $(1, 1)$, $(1, 2)$, $(1, 3)$, $(1, 4)$ and $y = (50, 60, 70, 80)$, then
  $\theta = (40, 10)$: the line $40 + 10 x$.
inputs:
  d: {int: [1, 8]}
  n: {int: [d, 2000]}
  X: {array: [n, d]}
  y: {array: [n]}
where: np.linalg.cond(X) < 3000
examples:
  - {given: {X: [[1, 1], [1, 2], [1, 3], [1, 4]], y: [50, 60, 70, 80]}, expect: [40, 10]}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with lstsq when X has a column of ones
    let: {X: "np.column_stack([np.ones(n, X.dtype), X[:, 1:]])"}
    expect: np.linalg.lstsq(X, y)[0]
    weight: 2
  - name: leaves a residual at right angles to every column
    regimes: [whole, decimals, ints, huge]
    call: X.T @ (X @ normal_equation(X, y) - y)
    expect: np.zeros(d)
    cases: 10
  - name: fits scikit-learn's diabetes data
    given: {}
    let:
      X: np.column_stack([np.ones(442), sklearn.datasets.load_diabetes().data])
      y: sklearn.datasets.load_diabetes().target
    expect: np.linalg.lstsq(X, y)[0]
plots:
  - title: The fit to five points
    given: {X: [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5]], y: [52, 57, 74, 76, 91]}
    call: (X[:, 1], X @ np.ravel(normal_equation(X, y)))
    data: (X[:, 1], y)
    residuals: true
