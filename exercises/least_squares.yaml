title: Least squares when columns repeat
function: least_squares(X, y)
needs: [normal_equation]
prompt: |
  If a column repeats another, or is a mix of others, $X^T X$ has no inverse and the normal
  equation breaks down. Many weights then fit equally well. The usual choice is the one of
  *least norm*: the smallest sum of squared weights. The *pseudo-inverse* $X^+$ gives it:

  $$\theta = X^+ y$$

  From the singular value decomposition $X = U S V^T$, it is $X^+ = V S^+ U^T$. Here $S^+$ holds 1
  over each singular value, except that those which are zero stay zero. Rounding blurs a zero, so
  count as zero any value that is negligible *beside the largest*, say below $10^{-10}$ of it.

  `X` has shape `(n, d)`, with $n \ge d \ge 1$, and `y` has shape `(n,)`. Use `X` as it is. Its
  columns may be independent, dependent, or in part all 0. Return $\theta$ with shape `(d,)`.
  `np.linalg.pinv` and `np.linalg.svd` are allowed; `np.linalg.lstsq` is not.

  If the rows of `X` are $(1, 1)$ and $(2, 2)$, and $y = (2, 4)$, any two weights that add up to 2
  fit perfectly. The pair of least norm is $(1, 1)$.
# Whole numbers times a power of 2 keep the dependence exact, in XᵀX too.
inputs:
  free: {int: [1, 4]}
  extra: {int: [1, 3]}
  n: {int: [free + extra, 2000]}
  base: {array: [n, free], of: {int: [-50, 50]}}
  mix: {array: [free, extra], of: {int: [-2, 3]}}
  turn: {int: [0, 3]}
  power: {choice: [0, -2, -24, 14]}
  X: {array: [0, 0]}
  y: {array: [n]}
let:
  X: np.roll(np.hstack([base, base @ mix]), turn, axis=1) * (2.0**power if power else 1)
# Each singular value is either sizeable or far below every usual cutoff, for X and for XᵀX.
# And the weights are not mere rounding, as the tolerance is a share of them.
where: |
  all(
      s > 1e-3 * np.linalg.norm(X, 2)
      or (s < 2e-16 * np.linalg.norm(X, 2) and g < 2e-16 * np.linalg.norm(X, 2) ** 2)
      for s, g in zip(np.linalg.svd(X, compute_uv=False), np.linalg.svd(X.T @ X, compute_uv=False))
  )
  and np.linalg.norm(X @ np.linalg.lstsq(X, y)[0]) > 0.005 * np.linalg.norm(y)
tolerance: 1e-6
examples:
  - {given: {X: [[1, 1], [2, 2]], y: [2, 4]}, expect: [1, 1]}
  - {given: {X: [[1, 2], [2, 4], [3, 6]], y: [5, 10, 15]}, expect: [1, 2]}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with lstsq when a column of measurements repeats
    inputs: {n: {int: [free + extra, 30]}, base: {array: [n, free]}}
    regimes: [decimals, tiny, huge, negatives]
    let: {X: "np.hstack([base, base[:, :1]])"}
    expect: np.linalg.lstsq(X, y)[0]
    cases: 10
    weight: 2
  - name: agrees with lstsq when the columns are independent
    inputs: {n: {int: [free, 100]}, base: {array: [n, free]}}
    let: {X: base}
    expect: np.linalg.lstsq(X, y)[0]
    cases: 20
  - name: keeps a column that is small but independent
    given: {X: [[1, 900, 900], [1, 1400, 1400], [1, 300, 300], [1, 2000, 2000]], y: [5, 9, 4, 8]}
plots:
  - title: The fit to five points, with x given twice
    given: {X: [[1, 1, 1], [1, 2, 2], [1, 3, 3], [1, 4, 4], [1, 5, 5]], y: [52, 57, 74, 76, 91]}
    call: (X[:, 1], X @ np.ravel(least_squares(X, y)))
    data: (X[:, 1], y)
    residuals: true
