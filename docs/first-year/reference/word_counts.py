def word_counts(text: str) -> dict[str, int]:
    """Count the words

    Return a dict from each word of `text`, in lower case, to the number of times it appears.
    Words are separated by one or more spaces.

    >>> word_counts("The cat saw the dog")
    {'the': 2, 'cat': 1, 'saw': 1, 'dog': 1}
    """
    counts = {}
    for word in text.lower().split():
        counts[word] = counts.get(word, 0) + 1
    return counts
