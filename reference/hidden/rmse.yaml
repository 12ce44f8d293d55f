checks:
  - name: matches the reference on unseen data
    cases: 40
    weight: 3
    hint: Try other lengths and scales than those in the example.
