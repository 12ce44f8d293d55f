title: A regressor class
function: SimpleLinearRegressor(learning_rate=0.01, n_iters=1000)
needs: [cost, gradient, gd_step, predict]
prompt: |
  Libraries wrap a model in a class: you choose its settings, `fit` it to data, and ask it to
  `predict`. Write one for the line $\hat{y} = k x + b$, where $k$ is the slope. It descends on the
  *cost* $J$, half of the MSE, so its slopes have **no factor of 2**:

  $$k \leftarrow k - \alpha \frac{1}{n} \sum_i (\hat{y}_i - y_i) \, x_i$$

  $$b \leftarrow b - \alpha \frac{1}{n} \sum_i (\hat{y}_i - y_i)$$

  - `SimpleLinearRegressor(learning_rate=0.01, n_iters=1000)` keeps $\alpha$ and the number of
    steps, with these defaults. Two models share nothing.
  - `fit(x, y)` starts from $k = b = 0$ every time and takes exactly `n_iters` steps, working out
    both slopes before it changes either. It stores two plain numbers, `k_` and `b_`, and returns
    the model itself, `self`.
  - `predict(x)` returns a 1-D array with a prediction for each value in `x`. For a column, a
    column of predictions will do too.

  In both methods `x` may be a 1-D array, a list, or a column of shape `(n, 1)`. `y` is a 1-D array
  of length $n \ge 1$. Use the data as they are, without scaling.

  For $x = (1, 2, 3)$ and $y = (2, 4, 6)$, the first slopes are $-28/3$ and −4. One step at a rate
  of 0.1 gives `k_` = 0.933 and `b_` = 0.4.
inputs:
  n: {int: [1, 3000]}
  x: {array: [n]}
  y: {array: [n]}
  pace: {choice: [0.6, 0.2, 1.4, 0.02, 4, 10]}  # Descent is sure to be stable below 2.
  n_iters: {int: [1, 7]}
let:
  learning_rate: float(f"{pace / (1 + np.mean(x**2)):.0e}")
call: |
  model = SimpleLinearRegressor(learning_rate, n_iters)
  model.fit(x, y)
  model.k_, model.b_
examples:
  - {given: {learning_rate: 0.1, n_iters: 1, x: [1, 2, 3], y: [2, 4, 6]}, expect: [0.933, 0.4]}
checks:
  - name: matches the reference
    weight: 2
  - name: returns itself from fit
    weight: 2
    given: {x: [1, 2, 3], y: [2, 4, 6]}
    call: |
      model = SimpleLinearRegressor(0.1, 2)
      model.fit(x, y) is model
    expect: True
  - name: predicts for new inputs
    inputs: {new_x: {array: [[1, 6]]}}
    regimes: [whole, decimals, smallest, mixed_types]
    call: |
      model = SimpleLinearRegressor(learning_rate, n_iters)
      model.fit(x, y)
      model.predict(new_x)
    cases: 8
  - name: takes x as a list
    weight: 3
    regimes: [whole, decimals, smallest]
    let: {x: x.tolist()}
    call: |
      model = SimpleLinearRegressor(learning_rate, n_iters)
      model.fit(x, y)
      model.k_, model.b_, model.predict(x)
    cases: 4
  - name: takes x as a column
    weight: 2
    regimes: [whole, decimals, smallest]
    let: {x: "x[:, None]"}
    call: |
      model = SimpleLinearRegressor(learning_rate, n_iters)
      model.fit(x, y)
      model.k_, model.b_, np.ravel(model.predict(x))
    cases: 4
  - name: forgets the first fit when fitted again
    weight: 3
    regimes: [whole, decimals]
    call: |
      model = SimpleLinearRegressor(learning_rate, n_iters)
      model.fit(x[:2], y[:2] + 5)
      model.fit(x, y)
      model.k_, model.b_
    cases: 4
  - name: keeps two models apart
    given: {x: [1, 2, 3], y: [2, 4, 6]}
    call: |
      model, other = SimpleLinearRegressor(0.1, 2), SimpleLinearRegressor(0.01, 3)
      model.fit(x, y)
      other.fit(x, -y)
      model.k_, model.b_, model.predict(x)
  - name: converges to scikit-learn's LinearRegression
    inputs: {n: {int: [4, 12]}}
    regimes: [decimals]
    let:
      x: (x - x.mean()) / x.std() * 1.1 + 0.1
      A: np.column_stack([x, np.ones(n)])
      learning_rate: 1 / np.linalg.eigvalsh(A.T @ A / n).max()
      n_iters: 25
    expect: |
      within(sklearn.linear_model.LinearRegression(fit_intercept=False).fit(A, y).coef_, 1e-9)
    cases: 2
  - name: with its defaults, gets part of the way on 50 noisy points near y = 2x + 10
    given: {}
    let: &noisy_points
      x: 10 * np.random.RandomState(0).rand(50)
      y: |
        (lambda rng: 20 * rng.rand(50) + 10 + rng.randn(50))(np.random.RandomState(0))
    call: |
      model = SimpleLinearRegressor()
      model.fit(x, y)
      model.k_, model.b_
    expect: within((2.161, 8.705), 5e-4)
    tolerance: 1e-9
  - name: with a larger rate, reaches the best fit to those 50 points
    given: {learning_rate: 0.05, n_iters: 1200}
    let: *noisy_points
    expect: within((1.969, 9.993), 5e-4)
    tolerance: 1e-9
plots:
  - title: The fit after 30 steps, with its residuals
    given: {x: [-2, -1, 0, 1, 2, 3], y: [-2, 1.5, 1, 5, 5.5, 9]}
    call: |
      model = SimpleLinearRegressor(0.2, 30)
      model.fit(x, y)
      x, model.predict(x)
    data: (x, y)
    residuals: true
