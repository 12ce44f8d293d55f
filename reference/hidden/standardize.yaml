checks:
  - name: matches the reference on unseen data
    inputs: {n: {int: [2, 100]}, d: {int: [1, 8]}}
    cases: 20
    weight: 3
    hint: Try whole numbers, tiny values, and values that are close together.
