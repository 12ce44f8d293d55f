checks:
  - name: matches the reference on unseen data
    inputs: {n: {int: [free + extra, 200]}}
    cases: 25
    weight: 3
    hint: Try a column that is the sum of two others, a column of zeros, and very small values.
