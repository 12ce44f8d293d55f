title: Add up a bill
function: bill(basket)
prompt: |
  Return the cost in cents of the products in `basket`. `load_prices()` in `shop.py` reads
  their prices from `prices.csv`. Raise `KeyError` for a product that has no price.
files: [shop.py, prices.csv]
inputs:
  basket: {list: [0, 10], of: {choice: [apple, bread, milk, tea]}}
examples:
  - {given: {basket: [apple, milk, apple]}, expect: 209}
checks:
  - name: matches the reference
    weight: 3
  - name: rejects a product that has no price
    given: {basket: [tea, caviar]}
    raises: KeyError
