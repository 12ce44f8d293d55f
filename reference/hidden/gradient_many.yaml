checks:
  - name: matches the reference on unseen data
    inputs: {n: {int: [1, 300]}}
    cases: 30
    weight: 3
    hint: Try one row, one feature, and as many features as rows.
