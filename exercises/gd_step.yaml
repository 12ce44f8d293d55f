title: One step of gradient descent
function: gd_step(w, b, x, y, lr)
needs: [gradient, mse]
prompt: |
  The gradient points uphill, so a small step the other way lowers the loss. The *learning rate*
  $\alpha$, here `lr`, sets the size of the step:

  $$w \leftarrow w - \alpha \frac{\partial \text{MSE}}{\partial w}$$

  $$b \leftarrow b - \alpha \frac{\partial \text{MSE}}{\partial b}$$

  Work out both slopes at the old $w$ and $b$, as in `gradient`, before you change either.
  `x` and `y` are 1-D arrays of the same length $n \ge 1$. Return the new `(w, b)`.

  At $w = b = 0$, with $x = (1, 2, 3)$ and $y = (2, 4, 6)$, the gradient is $(-18.667, -8)$. A
  learning rate of 0.1 then gives $(1.867, 0.8)$.
inputs:
  n: {int: [1, 3000]}
  w: number
  b: number
  x: {array: [n]}
  y: {array: [n]}
  lr: {number: [1e-6, 2]}
examples:
  - {given: {w: 0, b: 0, x: [1, 2, 3], y: [2, 4, 6], lr: 0.1}, expect: [1.867, 0.8]}
checks:
  - name: matches the reference
    weight: 4
  - name: lowers the loss with a small step
    regimes: [whole, decimals, ints]
    where: before > 0
    let:
      lr: 0.25 / (1 + np.mean(x**2))
      before: reference.mse(y, w * x + b)
    call: |
      new_w, new_b = gd_step(w, b, x, y, lr)
      np.mean((new_w * x + new_b - y) ** 2)
    holds: at_most(result, before)
    cases: 10
  - name: reaches the least-squares line when repeated
    inputs: {n: {int: [4, 12]}}
    regimes: [decimals]
    let:
      x: (x - x.mean()) / x.std() * 1.1 + 0.1
      A: np.column_stack([x, np.ones(n)])
      lr: 1 / np.linalg.eigvalsh(2 / n * A.T @ A).max()
    call: |
      for _ in range(25):
          w, b = gd_step(w, b, x, y, lr)
      w, b
    expect: within(np.linalg.lstsq(A, y)[0], 1e-9)
    cases: 3
    weight: 2
plots:
  - title: Five steps on the contours of the MSE
    given: {x: [-1, 0, 1, 2], y: [-1, 1, 3, 5]}
    axes: [w, b]
    call: |
      path = [(-1, 2)]
      for _ in range(5):
          path.append(gd_step(*path[-1], x, y, 0.15))
      list(zip(*path))
    data: ([2], [1])
    contours: |
      lambda w, b: reference.mse(y, w * x + b)
