"""The shop's price list."""

import csv
from pathlib import Path


def load_prices():
    """Return a dict from each product to its price in cents."""
    with Path(__file__).with_name("prices.csv").open(newline="") as file:
        return {row["product"]: int(row["cents"]) for row in csv.DictReader(file)}
