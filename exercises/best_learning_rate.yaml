title: Choosing a learning rate
function: best_learning_rate(x, y, rates, epochs)
needs: [gradient_descent, gd_step, gradient, mse]
prompt: |
  A rate that is too small crawls, and one that is too large diverges. The usual way to choose is
  to try a few. For each rate, run `gradient_descent` afresh from $w = b = 0$ for `epochs` epochs,
  and see what loss it ends with: the last item of its `losses`.

  `x` and `y` are 1-D arrays of the same length, and `rates` is a list of one or more rates in any
  order. Return the rate that ends with the lowest loss, however large that is. There are no ties
  or near ties.

  A diverging run can *overflow*: its loss becomes `inf` or `nan` (not a number), or plain Python
  floats raise `OverflowError`. Such a rate never wins, and at least one rate does not overflow.
  Take care: `nan` is neither less nor greater than anything.

  For $x = (1, 2, 3)$, $y = (2, 4, 6)$ and 3 epochs, the rates 0.01, 0.1 and 1 end with losses of
  11.7, 0.073 and about 193000. The answer is 0.1.
inputs:
  n: {int: [1, 3000]}
  x: {array: [n]}
  y: {array: [n]}
  trend: {choice: [2, 0, -1]}
  rates: {list: 0, of: float}  # Declares the type of given rates. Drawn ones come from `paces`.
  paces:  # Descent is sure to be stable below 1.
    list: [2, 4]
    of: {choice: [0.1, 0.9, 0.02, 3, 0.3, 0.7, 1.5, 0.05, 10]}
    unique: true
  epochs: {int: [2, 6]}
let:
  y: y + trend * x
  rates: |
    [float(f"{pace / (1 + np.mean(x**2)):.1e}") for pace in paces]
  ends: |
    np.array([reference.gradient_descent(x, y, lr, epochs + 1)[2][-2:] for lr in rates])
  winner: ends[:, 0].argmin()
# One rate wins clearly, whether the loss is taken before the last step or after it.
where: |
  (np.delete(ends, winner, axis=0) > 1.02 * ends[winner] + 1e-6 * np.mean(y**2)).all()
tolerance: 1e-9
examples:
  - {given: {x: [1, 2, 3], y: [2, 4, 6], rates: [0.01, 0.1, 1], epochs: 3}, expect: 0.1}
checks:
  - name: matches the reference
    weight: 4
  - name: passes over a first rate whose loss becomes nan
    given: {x: [1e6, 2e6, 3e6], y: [2, 4, 7], rates: [10, 1e-15, 1e-14], epochs: 28}
  - name: passes over later rates whose losses become nan and inf
    given: {x: [1e6, 2e6, 3e6], y: [2, 4, 7], rates: [1e-14, 10, 1e-5, 1e-15], epochs: 28}
  - name: judges a run by its end, and not by its best moment
    given: {x: [-2, 2], y: [2.9, 3.1], rates: [0.32, 0.02], epochs: 12}
  - name: finds that a longer run can have another winner
    given: {x: [0, 1, 2, 3], y: [3, 4, 5, 6], rates: [0.1, 0.2]}
    call: best_learning_rate(x, y, rates, 2), best_learning_rate(x, y, rates, 15)
  - name: returns the only rate of a list of one
    given: {x: [1, 2, 3], y: [2, 4, 6], rates: [0.5], epochs: 3}
  - name: finds the lowest loss when all are very large
    given: {x: [1, 2, 3], y: [2e7, 4e7, 7e7], rates: [0.001, 0.02, 0.005], epochs: 3}
