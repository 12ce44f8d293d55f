from math import isqrt


def in_pairs(n):
    found = set()
    for d in range(1, isqrt(n) + 1):
        if n % d == 0:
            found.update([d, n // d])
    return list(found)
