checks:
  - name: matches the reference on unseen data
    cases: 20
    weight: 2
    hint: Try one step, tiny values, and a rate so large that the line runs away.
