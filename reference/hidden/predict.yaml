checks:
  - name: matches the reference on unseen inputs
    cases: 40
    weight: 3
    hint: Try other slopes, intercepts and shapes of x than those in the examples.
