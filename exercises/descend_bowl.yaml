title: Rolling down a bowl
function: descend_bowl(w, lr, steps)
prompt: |
  *Gradient descent* finds the bottom of a curve by stepping against its slope, again and again.
  Try it on the simplest bowl, $f(w) = w^2$, whose slope at $w$ is $2w$. With the *learning rate*
  $\alpha$, here `lr`, one step is

  $$w \leftarrow w - \alpha \cdot 2w$$

  Start from `w` and take exactly `steps` steps, even if $w$ settles or runs away. Return a list
  of the values of $w$ after each step. The start is not in it, so 0 steps give an empty list.

  From $w = 3$ with a rate of 0.1, the first step leads to $3 - 0.1 \cdot 6 = 2.4$, and the next
  two to 1.92 and 1.536. A rate above 1 overshoots by more each time, or *diverges*: 1.1 gives
  −3.6, 4.32, −5.184.
inputs:
  w: number
  lr: {float: [1e-6, 2]}
  steps: {int: [0, 30]}
examples:
  - {given: {w: 3, lr: 0.1, steps: 3}, expect: [2.4, 1.92, 1.536]}
  - {given: {w: 3, lr: 1.1, steps: 3}, expect: [-3.6, 4.32, -5.184]}
checks:
  - name: matches the reference
    weight: 4
  - name: diverges when the rate is above 1
    inputs: {lr: {float: [1.01, 2]}, steps: {int: [1, 30]}}
    where: w != 0
    holds: all(abs(a) < abs(b) for a, b in zip([w, *result], result)) and len(result) == steps
    cases: 10
  - name: takes every step of a long run
    inputs: {lr: {float: [0.001, 1.2]}, steps: {int: [120, 250]}}
    regimes: [decimals, edges]
    expect: w * (1 - 2 * lr) ** np.arange(1, steps + 1)
    cases: 6
plots:
  - title: Steps across the bowl from w = 3, at a rate of 0.85
    axes: [w, f(w)]
    call: |
      path = np.array([3, *descend_bowl(3, 0.85, 8)])
      path, path**2
    data: (np.linspace(-3, 3, 25), np.linspace(-3, 3, 25) ** 2)
