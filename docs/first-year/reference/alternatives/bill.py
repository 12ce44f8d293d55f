from shop import load_prices


def by_quantity(basket):
    prices = load_prices()
    return sum(prices[product] * basket.count(product) for product in set(basket))
