checks:
  - name: matches the reference on unseen data
    cases: 40
    weight: 3
    hint: Try one column, a square X, and very small values.
