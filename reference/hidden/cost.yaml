checks:
  - name: matches the reference on unseen data
    cases: 40
    weight: 3
    hint: Try an intercept that is not 0, and other lengths and scales.
