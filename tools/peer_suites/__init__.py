"""The seven core exercises, as each grader in the side-by-side benchmark needs them."""
