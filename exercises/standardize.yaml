title: Standardizing features
function: standardize(X)
prompt: |
  If one feature is in thousands and another in tenths, no learning rate suits both.
  *Standardizing* puts them on one scale. From each column subtract its own mean $\mu$, and divide
  by its own standard deviation $\sigma$:

  $$z_i = \frac{x_i - \mu}{\sigma}$$

  $$\sigma = \sqrt{\frac{1}{n} \sum_i (x_i - \mu)^2}$$

  This is the *population* standard deviation, which divides by $n$ and not by $n - 1$. Afterwards
  every column has mean 0 and standard deviation 1, so standardizing again changes nothing.

  `X` has shape `(n, d)`, with $n \ge 2$ and $d \ge 1$. No column is constant, so add nothing to
  $\sigma$: its values may be tiny or close together. Return a new array of the same shape.

  The column 1, 3 has $\mu = 2$ and $\sigma = 1$. The column 50, 10 has $\mu = 30$ and
  $\sigma = 20$. So `[[1, 50], [3, 10]]` becomes `[[-1, 1], [1, -1]]`.
inputs:
  d: {int: [1, 4]}
  n: {int: [2, 2000]}
  X: {array: [n, d]}
where: (X.std(axis=0) > 2e-5 * abs(X).max(axis=0)).all()
examples:
  - {given: {X: [[1, 50], [3, 10]]}, expect: [[-1, 1], [1, -1]]}
  - {given: {X: [[1], [2], [3]]}, expect: [[-1.225], [0], [1.225]]}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with StandardScaler on columns of very different scales
    inputs: {d: {int: [2, 4]}}
    regimes: [decimals, ints, negatives]
    let: {X: "X * np.array([1e-7, 1e5, 1, 1e-3])[:d]"}
    expect: sklearn.preprocessing.StandardScaler().fit_transform(X)
    cases: 6
    weight: 2
  - name: changes nothing the second time
    regimes: [whole, decimals, ints]
    call: standardize(np.array(standardize(X)))
    expect: reference.standardize(X)
    cases: 6
