checks:
  - name: matches the reference on unseen data
    cases: 25
    weight: 4
    hint: Try one epoch, tiny values, and a rate so large that the loss grows.
