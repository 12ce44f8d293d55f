def leaves_out_n(n):
    """The number itself is missing. Does it divide itself?"""
    return [d for d in range(1, n) if n % d == 0]


def leaves_out_one(n):
    """1 is missing. It divides every number."""
    return [d for d in range(2, n + 1) if n % d == 0]
