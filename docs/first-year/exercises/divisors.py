def divisors(n: int) -> list[int]:
    """List the divisors

    Return a list of the positive divisors of `n`, each once, in any order. `n` is at least 1.

    >>> divisors(6)
    [1, 2, 3, 6]
    """
    raise NotImplementedError
