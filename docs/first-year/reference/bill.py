from shop import load_prices


def bill(basket: list[str]) -> int:
    """Add up a bill

    Return the cost in cents of the products in `basket`. `load_prices()` in `shop.py` reads
    their prices from `prices.csv`. Raise `KeyError` for a product that has no price.

    >>> bill(["apple", "milk", "apple"])
    209
    """
    prices = load_prices()
    return sum(prices[product] for product in basket)
