from shop import load_prices


def charges_once(basket):
    """A product that is bought twice is charged only once."""
    prices = load_prices()
    return sum(prices[product] for product in set(basket))


def unknown_is_free(basket):
    """A product that has no price is let through for free. It should raise `KeyError`."""
    prices = load_prices()
    return sum(prices.get(product, 0) for product in basket)
