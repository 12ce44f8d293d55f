title: Gradient descent
function: gradient_descent(x, y, lr, epochs)
needs: [gd_step, gradient, mse]
prompt: |
  Now train a line. An *epoch* is one pass over all of the data, which here is one step. Start
  from $w = b = 0$, and in each epoch:

  1. Record the MSE of the current line, $\frac{1}{n} \sum_i (w x_i + b - y_i)^2$.
  2. Take one step, as in `gd_step`: both slopes of the MSE first, then both updates.

  `x` and `y` are 1-D arrays of the same length $n \ge 1$. Use them as they are, without scaling.
  Take exactly `epochs` steps (at least 1), even if the loss stops falling or grows. Return
  `(w, b, losses)`: the line after the last step, and a list in which `losses[i]` is the MSE
  *before* step `i`. At a safe rate the losses fall, and the line nears the best fit.

  For $x = (1, 2, 3)$, $y = (2, 4, 6)$ and a rate of 0.1, the first loss is
  $(4 + 16 + 36) / 3 = 18.667$. Three epochs give $w = 1.701$, $b = 0.686$ and the losses 18.667,
  0.296, 0.073.
inputs:
  n: {int: [1, 3000]}
  x: {array: [n]}
  y: {array: [n]}
  pace: {choice: [0.3, 0.1, 0.7, 0.01, 2, 5]}  # Descent is sure to be stable below 1.
  epochs: {int: [1, 7]}
let:
  lr: float(f"{pace / (1 + np.mean(x**2)):.0e}")
examples:
  - given: {x: [1, 2, 3], y: [2, 4, 6], lr: 0.1, epochs: 3}
    expect: [1.701, 0.686, [18.667, 0.296, 0.073]]
checks:
  - name: matches the reference
    weight: 4
  - name: has losses that fall at a safe rate
    inputs: {pace: {choice: [0.3, 0.1]}, epochs: {int: [4, 8]}}
    regimes: [whole, decimals, ints]
    holds: never_rises(result[2])
    cases: 5
  - name: keeps going when the loss grows
    given: {x: [1, 2, 3], y: [2, 4, 7], lr: 1, epochs: 40}
  - name: keeps going when the loss has stopped falling
    given: {x: [-1, 1], y: [1, 5], lr: 0.5, epochs: 6}
    hint: There is one step and one loss for every epoch, even once the line fits perfectly.
  - name: converges to the least-squares line
    inputs: {n: {int: [4, 12]}}
    regimes: [decimals]
    let:
      x: (x - x.mean()) / x.std() * 1.1 + 0.1
      A: np.column_stack([x, np.ones(n)])
      lr: 1 / np.linalg.eigvalsh(2 / n * A.T @ A).max()
      epochs: 25
    call: gradient_descent(x, y, lr, epochs)[:2]
    expect: within(np.linalg.lstsq(A, y)[0], 1e-9)
    cases: 2
    weight: 2
  - name: fits 100 noisy points near y = 3x + 4 in 1000 epochs
    given: {lr: 0.1, epochs: 1000}
    let:
      x: 2 * np.random.RandomState(42).rand(100)
      y: |
        (lambda rng: 4 + 6 * rng.rand(100) + rng.randn(100))(np.random.RandomState(42))
    call: |
      w, b, losses = gradient_descent(x, y, lr, epochs)
      w, b, len(losses)
    expect: within((2.770, 4.215, 1000), 5e-4)
    tolerance: 1e-9
plots:
  - title: The loss against the epoch
    given: {x: [-1, 0, 1, 2], y: [-1, 2, 2, 5], lr: 0.05, epochs: 20}
    axes: [epoch, MSE]
    call: |
      losses = gradient_descent(x, y, lr, epochs)[2]
      np.arange(len(losses)), losses
  - title: The path from (0, 0), on the contours of the MSE
    given: {x: [0, 1, 2, 3], y: [3, 4, 5, 6], lr: 0.18}
    axes: [w, b]
    call: |
      path = [gradient_descent(x, y, lr, steps)[:2] for steps in range(1, 9)]
      list(zip((0, 0), *path))
    data: ([1], [3])
    contours: |
      lambda w, b: reference.mse(y, w * x + b)
