from collections import Counter


def keeps_case(text):
    """Capitals are being kept, so "The" and "the" count as different words."""
    return dict(Counter(text.split()))


def counts_empty_words(text):
    """An empty word is being counted. You may be splitting at every single space."""
    return dict(Counter(text.lower().split(" ")))


def counts_substrings(text):
    """A word is also counted inside longer words. You may be searching the text, not its words."""
    return {word: text.lower().count(word) for word in text.lower().split()}
