checks:
  - name: matches the reference on unseen data
    inputs: {n: {int: [1, 300]}}
    cases: 25
    weight: 3
    hint: Try a size that does not divide the number of rows, and one that exceeds it.
