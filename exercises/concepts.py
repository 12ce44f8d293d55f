# Replace each None with a letter in quotes, such as "a", or with a number.
# To read the questions: grade show concepts

# For practice
task = None
growing_loss = None
why_square = None
steps_per_epoch = None

# For points
r2_zero = None
not_linear = None
small_residuals = None
next_weight = None
