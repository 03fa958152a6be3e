version: 2
sources:
  - name: raw
    schema: "{{ var('raw_schema') }}"
    config:
      loaded_at_field: loaded_at
      freshness:
        warn_after: {count: 2, period: day}
        error_after: {count: 10, period: day}
    tables:
      - name: payments
        columns:
          - name: order_id
            data_tests:
              - not_null
              - relationships: {name: payment_has_order, arguments: {to: ref('orders'), field: id}}
      - name: card_payments
        identifier: payments
        config:
          freshness: {filter: method = 'card'}
      - name: by_expression
        identifier: payments
        config:
          loaded_at_field: loaded_at - interval '7' day
      - name: unwatched
        identifier: payments
        config:
          freshness: null
  # As before dbt 1.10.
  - name: old
    schema: "{{ var('raw_schema') }}"
    tables:
      - name: payments
        loaded_at_field: loaded_at
        freshness:
          error_after: {count: 72, period: hour}
