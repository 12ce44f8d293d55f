checks:
  - name: matches the reference on unseen data
    cases: 8
    weight: 2
    hint: Try several features, negative weights, and data that are far from 0.
