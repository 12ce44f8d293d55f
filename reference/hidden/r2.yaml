checks:
  - name: matches the reference on unseen data
    cases: 40
    weight: 3
    hint: Try poor predictions, tiny values, and values that are close together.
