title: An epoch of mini-batches
function: minibatch_epoch(w, b, X, y, lr, batch_size)
needs: [gradient_many, predict_many]
prompt: |
  On a large table, reading every row for one step is slow. *Mini-batch* descent cuts the rows
  into batches and takes a step after each. For a batch $X_B, y_B$ of $m$ rows, with the misses
  $r = X_B w + b - y_B$ at the current $w$ and $b$, the step is

  $$w \leftarrow w - \alpha \frac{2}{m} X_B^T r$$

  $$b \leftarrow b - \alpha \frac{2}{m} \sum_i r_i$$

  Make one pass over the rows in order, without shuffling, `batch_size` rows at a time. The last
  batch may be short: it still counts, and $m$ is its own number of rows. A size of $n$ or more is
  plain *batch* descent, and a size of 1 is *stochastic* descent.

  `w` has shape `(d,)` and may hold ints, `b` is one number, `X` has shape `(n, d)`, `y` has shape
  `(n,)`, and `lr` is $\alpha$. Return the new `(w, b)`, and leave the given `w` unchanged.

  Start at $w = (0)$ and $b = 0$, with one feature 1, 2, 3, the targets 2, 4, 6, a rate of 0.1 and
  batches of 2. The first two rows lead to $w = (1)$ and $b = 0.6$. The third then misses by −2.4,
  which leads to $w = (2.44)$ and $b = 1.08$.
inputs:
  d: {int: [1, 5]}
  n: {int: [1, 2000]}
  w: {array: [d]}
  b: number
  X: {array: [n, d]}
  y: {array: [n]}
  pace: {choice: [0.3, 0.1, 0.7, 0.01, 2]}  # A step on all rows is sure to be stable below 1.
  batch_size: {int: [n // 8 + 1, n + 1]}
let:
  lr: float(f"{pace / (1 + np.sum(X**2) / n):.0e}")
examples:
  - given: {w: [0], b: 0, X: [[1], [2], [3]], y: [2, 4, 6], lr: 0.1, batch_size: 2}
    expect: [[2.44], 1.08]
checks:
  - name: matches the reference
    weight: 4
  - name: is one step of batch descent when the size is n
    regimes: [whole, decimals, ints]
    let:
      batch_size: n
      slopes: reference.gradient_many(w, b, X, y)
    expect: (w - lr * slopes[0], b - lr * slopes[1])
    cases: 6
  - name: is stochastic descent when the size is 1
    inputs: {n: {int: [2, 120]}, pace: {choice: [0.1, 0.03]}}
    regimes: [whole, decimals, ints, medium]
    let: {batch_size: 1}
    cases: 4
plots:
  - title: Six epochs in batches of 2, on the contours of the MSE
    given:
      {w: [-1.0], b: 3, X: [[-1], [2], [0], [1], [3]], y: [-1, 4, 2, 3, 7], lr: 0.03, batch_size: 2}
    axes: [w, b]
    call: |
      path = [(w[0], b)]
      for _ in range(6):
          w, b = minibatch_epoch(w, b, X, y, lr, batch_size)
          path.append((w[0], b))
      list(zip(*path))
    data: ([1.8], [1.2])
    contours: |
      lambda w, b: reference.mse(y, w * X[:, 0] + b)
