def divisors(n: int) -> list[int]:
    """List the divisors

    Return a list of the positive divisors of `n`, each once, in any order. `n` is at least 1.

    >>> divisors(6)
    [1, 2, 3, 6]
    """
    return [d for d in range(1, n + 1) if n % d == 0]
