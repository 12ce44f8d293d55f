title: The ideas behind the code
prompt: |
  Answer each question by setting its variable in the stub: a letter in quotes, such as `"a"`, or
  a number, to two decimals where it is not whole.

  **For practice.** These are checked at once and carry no points.

  1. `task`: Which of these is regression, and not classification?
     - a) Deciding whether an email is spam.
     - b) Predicting tomorrow's temperature.
     - c) Reading which digit is in a picture.
  2. `growing_loss`: In gradient descent with a correct gradient, the MSE grows with every epoch.
     What should you try?
     - a) More epochs.
     - b) A larger learning rate.
     - c) A smaller learning rate.
  3. `why_square`: Why square the misses before averaging them?
     - a) So that they cannot cancel, and large ones count most.
     - b) So that outliers matter less.
     - c) So that the loss has the same units as $y$.
  4. `steps_per_epoch`: A table has 100 rows, and mini-batch descent takes 32 at a time. How many
     steps are in one epoch?

  **For points.** These are marked by hidden checks.

  5. `r2_zero`: A model has $R^2 = 0$. What does that mean?
     - a) Its predictions are perfect.
     - b) All of its predictions are 0.
     - c) Its squared error equals that of always predicting the mean of $y$.
     - d) No model could do worse.
  6. `not_linear`: Which model can *not* be fitted by linear regression, whatever features you
     work out from $x$ beforehand? The $w$'s and $b$ are to be learned.
     - a) $w_1 x + w_2 x^2 + b$
     - b) $w \log x + b$
     - c) $w_1 \sin x + w_2 \cos x$
     - d) $\sin(w x) + b$
  7. `small_residuals`: A line predicts cases of sunburn from ice cream sales, with very small
     residuals. What does that show?
     - a) Ice cream causes sunburn.
     - b) In these data, the two are closely related.
     - c) Sunburn makes people buy ice cream.
     - d) The line will hold for any sales, however far beyond the data.
  8. `next_weight`: At $w = 1.5$ the slope of the loss is −4.2. What is $w$ after one step of
     gradient descent with a learning rate of 0.1?
checks:
  - name: question 1, regression or classification
    answer: task
    weight: 0
    hints:
      a: Spam or not spam is a choice between two labels. Regression predicts an amount.
      c: The digits are ten labels, and a 7 is not nearly an 8. Regression predicts an amount.
  - name: question 2, a loss that grows
    answer: growing_loss
    weight: 0
    hints:
      a: If each step makes the loss worse, so will more of them. Why does a step overshoot?
      b: Look at `descend_bowl` with a rate of 1.1. What would a longer step do?
  - name: question 3, why misses are squared
    answer: why_square
    weight: 0
    hints:
      b: A miss of 10 adds 100 to the sum, and a miss of 1 adds 1. Which one matters more?
      c: If y is in dollars, its square is in squared dollars. The RMSE takes a root to undo that.
  - name: question 4, the steps in an epoch
    answer: steps_per_epoch
    weight: 0
    tolerance: 1e-9
    hints:
      "1": An epoch is one pass over all rows, but there is a step after each batch.
      "3": Three batches cover 96 rows. What happens to the rest?
      "3.12": A step cannot be taken in part. What happens to the last, short batch?
      "3.13": A step cannot be taken in part. What happens to the last, short batch?
      "3.125": A step cannot be taken in part. What happens to the last, short batch?
      "32": That is the number of rows in a batch. How many batches are there?
      "100": That would be a step for each row. Here there is one for each batch.
