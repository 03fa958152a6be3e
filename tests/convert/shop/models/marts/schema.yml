version: 2
models:
  # The spellings from before dbt 1.8.
  - name: customers
    meta: {owner: crm}
    columns:
      - name: id
        tests: [unique, not_null]
      - name: email
        tests:
          - unique
          - not_null: {severity: warn}
          - not_null: {name: germans_have_email, where: country = 'DE'}
          - not_null: {name: french_have_email, where: country = 'FR'}
          - not_null: {name: lenient_by_project}
          - not_null: {name: switched_off, enabled: false}
      - name: country
        tests:
          - accepted_values: {values: [DE, FR]}
          - test_name: accepted_values
            name: quotes_and_variables_are_text
            values: [DE, FR, "O''X", "${schema}", "100%"]
      - name: tier
        tests:
          - accepted_values: {values: [1, 2, 3], quote: false}
          - accepted_values: {name: quoted_numbers, values: [1, 2, 3]}
      - name: Is Active
        quote: true
        tests:
          - not_null: {name: quoted_column}
          - accepted_values: {name: booleans, values: [true, false], quote: false}
    tests:
      - unique: {name: unique_expression, column_name: lower(name)}

  - name: orders
    config:
      meta: {owner: finance}
    columns:
      - name: id
        data_tests:
          - unique
          - unique: {name: unique_when_new, config: {where: status = 'new'}}
          # dbt counts the values that repeat, not their rows.
          - unique: {name: one_id_may_repeat, config: {error_if: ">1", warn_if: ">1"}}
      - name: customer_id
        data_tests:
          - relationships:
              arguments: {to: ref('customers'), field: id}
          - relationships:
              name: two_orphans_warn
              arguments: {to: ref('customers'), field: id}
              config: {error_if: ">2"}
          - relationships:
              name: two_orphans_fail
              arguments: {to: ref('customers'), field: id}
              config: {error_if: ">=2"}
          - relationships:
              name: two_orphans_pass
              arguments: {to: ref('customers'), field: id}
              config: {error_if: ">5", warn_if: ">2"}
          - relationships:
              name: two_orphans_warn_past_one
              arguments: {to: ref('customers'), field: id}
              config: {error_if: ">5", warn_if: ">1"}
          - relationships:
              name: limit_hides_an_orphan
              arguments: {to: ref('customers'), field: id}
              config: {limit: 1, error_if: ">1", warn_if: ">1"}
          - relationships:
              name: exactly_two_orphans
              arguments: {to: ref('customers'), field: id}
              config: {error_if: "=2", warn_if: "=2"}
      - name: status
        data_tests:
          - accepted_values:
              arguments: {values: [new, shipped]}
              config: {tags: [codes]}
          - accepted_values:
              name: one_unknown_status_is_fine
              arguments: {values: [new, shipped]}
              config: {severity: warn, warn_if: ">1"}
          - not_null:
              name: large_orders_have_status
              config: {where: "amount > {{ var('largest_amount') }}"}
      - name: amount
        data_tests:
          - positive
