name: shop
profile: shop
vars:
  largest_amount: 500
models:
  shop:
    marts:
      +tags: [marts]
data_tests:
  shop:
    marts:
      lenient_by_project:
        +severity: warn
