checks:
  - name: matches the reference on unseen data
    cases: 30
    weight: 2
    hint: Try other lengths and scales than those in the example.
