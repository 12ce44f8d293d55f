title: First-year programming
order: [triangle, divisors, dedupe, remove_all, word_counts, bill, find, stack]
assignments:
  loops: [triangle, divisors]
  collections: [dedupe, remove_all, word_counts, bill]
  algorithms: [find, stack]
