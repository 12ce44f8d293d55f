title: The cost of a line
function: cost(w, b, x, y)
needs: [predict, mse]
prompt: |
  The data are fixed, and the line is ours to choose. So it helps to see the loss as a function
  of $w$ and $b$. Many texts call it the *cost* $J$, and halve the MSE to make its slope tidier:

  $$J(w, b) = \frac{1}{2n} \sum_{i=1}^{n} (w x_i + b - y_i)^2$$

  Its graph is a bowl, with the best line at the bottom. Halving does not move the bottom.

  `x` and `y` are 1-D arrays of the same length $n \ge 1$. Return $J$ as one number.

  Take $x = y = (1, 2, 3)$ and $b = 0$. With $w = 1$ the fit is perfect, and $J = 0$. With $w = 0$
  the misses are −1, −2, −3, so $J = (1 + 4 + 9) / 6 = 2.333$.
inputs:
  n: {int: [1, 3000]}
  w: number
  b: number
  x: {array: [n]}
  y: {array: [n]}
examples:
  - {given: {w: 1, b: 0, x: [1, 2, 3], y: [1, 2, 3]}, expect: 0}
  - {given: {w: 0.5, b: 0, x: [1, 2, 3], y: [1, 2, 3]}, expect: 0.583}
  - {given: {w: 0, b: 0, x: [1, 2, 3], y: [1, 2, 3]}, expect: 2.333}
  - {given: {w: -0.5, b: 0, x: [1, 2, 3], y: [1, 2, 3]}, expect: 5.25}
checks:
  - name: matches the reference
    weight: 4
  - name: is a bowl, no higher halfway between two lines than their average
    inputs: {w2: number, b2: number}
    regimes: [whole, decimals, ints, negatives]
    call: |
      halfway = cost((w + w2) / 2, (b + b2) / 2, x, y)
      halfway, (cost(w, b, x, y) + cost(w2, b2, x, y)) / 2
    holds: at_most(result[0], result[1], 1)
    cases: 10
  - name: is least at the best fit
    regimes: [whole, decimals, ints, negatives]
    where: np.std(x) > 0.01 * abs(x).max()
    let:
      w: np.polyfit(x, y, 1)[0]
      b: np.polyfit(x, y, 1)[1]
    call: |
      moves = [(0.1, 0), (-0.1, 0), (0, 0.1), (0, -0.1)]
      cost(w, b, x, y), min(cost(w + dw, b + db, x, y) for dw, db in moves)
    holds: result[0] < result[1]
    cases: 10
plots:
  - title: The cost as w changes, for x = y = (1, 2, 3) and b = 0
    given: {x: [1, 2, 3], y: [1, 2, 3]}
    axes: [w, J]
    call: |
      slopes = np.linspace(-0.5, 2.5, 25)
      slopes, [cost(slope, 0, x, y) for slope in slopes]
