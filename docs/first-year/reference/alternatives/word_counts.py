from collections import Counter


def by_counter(text):
    return Counter(word.lower() for word in text.split())
