title: Count the words
function: word_counts(text)
prompt: |
  Return a dict from each word of `text`, in lower case, to the number of times it appears.
  Words are separated by one or more spaces.
inputs:
  text: {text: [0, 50], alphabet: "abAB "}
examples:
  - {given: {text: The cat saw the dog}, expect: {the: 2, cat: 1, saw: 1, dog: 1}}
