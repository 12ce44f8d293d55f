checks:
  - name: matches the reference on unseen data
    cases: 20
    weight: 4
    hint: Try the rates in other orders, and data on which every loss is very large or very small.
