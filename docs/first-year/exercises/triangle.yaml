title: Print a triangle
function: triangle(height)
prompt: |
  Print `height` lines: one star on the first, two on the second, and so on.
inputs:
  height: {int: [0, 20]}
prints: true
examples:
  - {given: {height: 3}, expect: "*\n**\n***"}
