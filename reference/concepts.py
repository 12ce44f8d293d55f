task = "b"
growing_loss = "c"
why_square = "a"
steps_per_epoch = 4

r2_zero = "c"
not_linear = "d"
small_residuals = "b"
next_weight = 1.92
