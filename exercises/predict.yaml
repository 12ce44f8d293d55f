title: Predict with a line
function: predict(w, b, x)
prompt: |
  Linear regression describes data with a straight line. Given an input $x$, the line predicts

  $$\hat{y} = w x + b$$

  The *slope* $w$ says how much the prediction rises when $x$ rises by 1. The *intercept* $b$ is
  the prediction at $x = 0$. Other texts call the slope $w_1$, $\theta_1$, $k$ or $m$, the
  intercept $w_0$, $\theta_0$ or $c$, and the number of rows $m$ where we write $n$.

  Return the prediction. `x` is one number or a NumPy array, and the result has the same shape.

  If a house costs 50000 plus 200 for each square foot, then one of 3000 square feet costs
  $200 \cdot 3000 + 50000 = 650000$.

  **Throughout this course**, arrays hold floats or ints, of any everyday scale from millionths
  to millions, in up to a few thousand rows. Return results unrounded, and leave the inputs
  unchanged. Ready-made fits (`np.linalg.lstsq`, `np.polyfit`, their SciPy twins and
  scikit-learn) are not allowed unless a task says so.
inputs:
  w: number
  b: number
  x: {one_of: [number, {array: [[1, 3000]]}]}
examples:
  - {given: {w: 2, b: 1, x: 3}, expect: 7}
  - {given: {w: 3, b: -2, x: 4}, expect: 10}
  - {given: {w: 200, b: 50000, x: 3000}, expect: 650000}
  - {given: {w: 2, b: 1, x: [0, 1, 2]}, expect: [1, 3, 5]}
checks:
  - name: matches the reference
    weight: 4
  - name: gives b at x = 0
    let: {x: 0}
    expect: b
  - name: rises by w for each unit of x
    inputs: {x: number}
    call: predict(w, b, x + 1) - predict(w, b, x)
    expect: w
plots:
  - title: The line for w = 2 and b = 1
    given: {x: [0, 1, 2, 3, 4]}
    call: (x, predict(2, 1, x))
    data: (x, [1.5, 2, 6, 6, 9.5])
    residuals: true
