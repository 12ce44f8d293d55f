def leaves_out_n(n):
    """The number itself is missing. Does it divide itself?"""
    return [d for d in range(1, n) if n % d == 0]


def root_twice(n):
    """The root of a perfect square is listed twice. It is its own partner."""
    small = [d for d in range(1, n + 1) if d * d <= n and n % d == 0]
    return small + [n // d for d in small]
