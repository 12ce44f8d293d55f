checks:
  - name: matches the reference on unseen data
    inputs: {n: {int: [1, 100]}, d: {int: [1, 12]}}
    cases: 20
    weight: 2
    hint: Try one row, many columns, and decimals.
