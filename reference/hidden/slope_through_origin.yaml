checks:
  - name: matches the reference on unseen data
    cases: 40
    weight: 3
    hint: Try points that are not on one line, an x of 0, and very small values.
