checks:
  - name: matches the reference on unseen inputs
    cases: 40
    weight: 3
    hint: Try a negative or tiny start, a rate of 0.5 or more, and other numbers of steps.
