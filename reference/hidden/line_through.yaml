checks:
  - name: matches the reference on unseen points
    cases: 40
    weight: 3
    hint: Try falling and flat lines, and points that are close together.
