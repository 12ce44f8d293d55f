title: The gradient of the loss
function: gradient(w, b, x, y)
needs: [predict, mse]
prompt: |
  To improve a line we need to know how its MSE changes when $w$ or $b$ changes. Those two slopes
  are the *gradient*. With the predictions $\hat{y}_i = w x_i + b$, they are

  $$\frac{\partial \text{MSE}}{\partial w} = \frac{2}{n} \sum_i (\hat{y}_i - y_i) \, x_i$$

  $$\frac{\partial \text{MSE}}{\partial b} = \frac{2}{n} \sum_i (\hat{y}_i - y_i)$$

  `x` and `y` are 1-D arrays of the same length $n \ge 1$. Return the two slopes as `(dw, db)`.

  For $w = 1$, $b = 1$, $x = (0, 1, 2, 3)$ and $y = (1, 3, 5, 7)$, the misses are 0, −1, −2, −3.
  So `dw` is $\frac{2}{4}(0 - 1 - 4 - 9) = -7$, and `db` is $\frac{2}{4}(-6) = -3$.
inputs:
  n: {int: [1, 3000]}
  w: number
  b: number
  x: {array: [n]}
  y: {array: [n]}
examples:
  - {given: {w: 1, b: 1, x: [0, 1, 2, 3], y: [1, 3, 5, 7]}, expect: [-7, -3]}
  - {given: {w: 0, b: 0, x: [1, 2, 3], y: [2, 4, 6]}, expect: [-18.667, -8]}
checks:
  - name: matches the reference
    weight: 4
  - name: agrees with finite differences
    expect: |
      finite_difference(lambda w, b: reference.mse(y, w * x + b), w, b)
    weight: 2
  - name: is zero at the best fit
    where: np.std(x) > 0.01 * abs(x).max()
    regimes: [whole, decimals, ints, negatives]
    let:
      w: np.polyfit(x, y, 1)[0]
      b: np.polyfit(x, y, 1)[1]
    expect: (0, 0)
    cases: 10
plots:
  - title: A step against the gradient, on the contours of the MSE
    given: {x: [-1, 0, 1, 2], y: [-1, 1, 3, 5]}
    axes: [w, b]
    call: |
      dw, db = gradient(0, -1, x, y)
      (0, -0.1 * dw), (-1, -1 - 0.1 * db)
    data: ([2], [1])
    contours: |
      lambda w, b: reference.mse(y, w * x + b)
