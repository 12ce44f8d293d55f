checks:
  - name: question 5, an R² of 0
    answer: r2_zero
    hint: Look at the formula for R². When is its fraction equal to 1?
  - name: question 6, what linear means
    answer: not_linear
    hint: A linear model is linear in what is learned. It need not be a straight line in x.
  - name: question 7, what small residuals show
    answer: small_residuals
    hint: Think of what else changes on a sunny day, and of what the data can and cannot tell you.
  - name: question 8, one step by hand
    answer: next_weight
    tolerance: 0.002
    hint: A step goes against the slope. Watch the two minus signs.
