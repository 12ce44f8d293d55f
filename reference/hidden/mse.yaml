checks:
  - name: matches the reference on unseen data
    cases: 30
    weight: 2
    hint: Try other lengths and scales than those in the examples.
  - name: is the same for data given twice over
    let:
      once: reference.mse(y_true, y_pred)
      y_true: np.tile(y_true, 2)
      y_pred: np.tile(y_pred, 2)
    expect: once
    cases: 10
    hint: An average does not grow with the amount of data.
