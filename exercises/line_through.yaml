title: The line through two points
function: line_through(p, q)
prompt: |
  Two points fix a line. Its slope is the rise over the run:

  $$w = \frac{y_2 - y_1}{x_2 - x_1}$$

  Its intercept $b$ is whatever makes $y_1 = w x_1 + b$ true.

  `p` and `q` are `(x, y)` tuples. Return `(w, b)`. If the two points have exactly the same $x$,
  no such line exists: raise `ValueError`. Points that are merely close together are fine.

  From $(1, 3)$ to $(3, 7)$ the line rises 4 over a run of 2, so $w = 2$ and $b = 1$.
inputs:
  p: {tuple: [number, number]}
  q: {tuple: [number, number]}
where: p[0] != q[0]
examples:
  - {given: {p: [1, 3], q: [3, 7]}, expect: [2, 1]}
  - {given: {p: [0, 5], q: [2, 5]}, expect: [0, 5]}
checks:
  - name: matches the reference
    weight: 4
  - name: passes through both points
    call: |
      w, b = line_through(p, q)
      w * p[0] + b, w * q[0] + b
    where: abs(p[0] - q[0]) > 0.01 * abs(p[0])
    expect: (p[1], q[1])
  - name: gives the same line in either order
    call: line_through(q, p)
    expect: reference.line_through(p, q)
  - name: raises ValueError for equal x
    let: {q: "(p[0], q[1])"}
    where: true
    raises: ValueError
    weight: 2
  - name: accepts close points far from 0
    given: {p: [1000000, 3], q: [1000000.5, 4]}
    tolerance: 1e-9
  - name: accepts close points near 0
    given: {p: [1e-6, 3], q: [1.005e-6, 4]}
plots:
  - title: The line through (1, 3) and (3, 7)
    call: |
      w, b = line_through((1, 3), (3, 7))
      (1, 3, 0, 4), (w + b, 3 * w + b, b, 4 * w + b)
    data: ((1, 3), (3, 7))
    residuals: true
