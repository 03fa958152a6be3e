version: 2
sources:
  - name: packages
    schema: "{{ var('raw_schema') }}"
    tables:
      - name: orders
        data_tests:
          - dbt_utils.expression_is_true: {name: utils_expression, arguments: {expression: amount >= discount}}
          - dbt_utils.unique_combination_of_columns:
              {name: utils_combination, arguments: {combination_of_columns: [customer_id, code]}}
          - dbt_utils.recency: {name: utils_recency, arguments: {field: ordered_at, datepart: day, interval: 3}}
          - dbt_utils.recency:
              name: utils_recency_by_group
              arguments: {field: ordered_at, datepart: week, interval: 1, group_by_columns: [status]}
          - dbt_utils.equal_rowcount: {name: utils_equal_rowcount, arguments: {compare_model: "source('raw', 'payments')"}}
          - dbt_utils.fewer_rows_than: {name: utils_fewer_rows, arguments: {compare_model: ref('customers')}}
          - dbt_expectations.expect_table_row_count_to_be_between:
              {name: expect_row_count, arguments: {min_value: 1, max_value: 5}}
          - dbt_expectations.expect_table_row_count_to_equal: {name: expect_row_count_equal, arguments: {value: 3}}
          - dbt_expectations.expect_table_row_count_to_be_between:
              {name: expect_row_count_by_group, arguments: {max_value: 2, group_by: [status]}}
          - dbt_expectations.expect_compound_columns_to_be_unique:
              {name: expect_compound, arguments: {column_list: [customer_id, code]}}
          - dbt_expectations.expect_compound_columns_to_be_unique:
              name: expect_compound_of_known
              arguments: {column_list: [customer_id, code], ignore_row_if: any_value_is_missing}
          - dbt_expectations.expect_column_pair_values_A_to_be_greater_than_B:
              {name: expect_greater, arguments: {column_A: amount, column_B: discount, or_equal: true}}
          - dbt_expectations.expect_column_pair_values_to_be_equal:
              {name: expect_equal, arguments: {column_A: id, column_B: customer_id}}
          - dbt_expectations.expect_table_columns_to_contain_set:
              {name: expect_columns, arguments: {column_list: [id, amount]}}
          - dbt_expectations.expect_table_columns_to_contain_set:
              {name: expect_missing_columns, arguments: {column_list: [id, price]}}
        columns:
          - name: id
            data_tests:
              - dbt_expectations.expect_column_to_exist: {name: expect_exists}
              - dbt_expectations.expect_column_values_to_be_unique: {name: expect_unique}
          - name: customer_id
            data_tests:
              - dbt_utils.relationships_where:
                  name: utils_relationships_from
                  arguments: {to: ref('customers'), field: id, from_condition: customer_id < 99}
              - dbt_utils.relationships_where:
                  name: utils_relationships_to
                  arguments: {to: ref('customers'), field: id, to_condition: tier < 3}
          - name: amount
            data_tests:
              - dbt_utils.accepted_range:
                  {name: utils_range, arguments: {min_value: 0, max_value: "{{ var('largest_amount') }}"}}
              - dbt_utils.accepted_range: {name: utils_open_range, arguments: {min_value: 10, inclusive: false}}
              - dbt_utils.expression_is_true: {name: utils_column_expression, arguments: {expression: ">= 0"}}
              - dbt_expectations.expect_column_values_to_be_between:
                  {name: expect_between, arguments: {min_value: 0, max_value: 30}}
              - dbt_expectations.expect_column_values_to_be_between:
                  {name: expect_strictly_between, arguments: {min_value: 0, max_value: 30, strictly: true}}
              - dbt_expectations.expect_column_values_to_be_between:
                  {name: expect_row_condition, arguments: {min_value: 0, row_condition: status = 'shipped'}}
              - dbt_expectations.expect_column_mean_to_be_between:
                  {name: expect_mean, arguments: {min_value: 19.5, max_value: 20.5}}
              - dbt_expectations.expect_column_sum_to_be_between:
                  {name: expect_sum_by_group, arguments: {max_value: 100, group_by: [status]}}
              - dbt_expectations.expect_column_min_to_be_between: {name: expect_min, arguments: {min_value: 0}}
              - dbt_expectations.expect_column_max_to_be_between:
                  {name: expect_max, arguments: {max_value: 31, strictly: true}}
          - name: discount
            data_tests:
              - dbt_utils.not_constant: {name: utils_not_constant}
              - dbt_utils.at_least_one: {name: utils_at_least_one}
              - dbt_utils.at_least_one: {name: utils_one_by_group, arguments: {group_by_columns: [status]}}
          - name: status
            data_tests:
              - dbt_utils.not_accepted_values: {name: utils_not_accepted, arguments: {values: [lost]}}
              - dbt_expectations.expect_column_values_to_be_in_set:
                  {name: expect_in_set, arguments: {value_set: [new, shipped]}}
              - dbt_expectations.expect_column_values_to_be_in_set:
                  {name: expect_null_in_set, arguments: {value_set: [new, shipped, lost]}}
              - dbt_expectations.expect_column_values_to_not_be_in_set:
                  {name: expect_not_in_set, arguments: {value_set: [lost]}}
              - dbt_expectations.expect_column_values_to_not_be_null: {name: expect_not_null}
              - dbt_expectations.expect_column_distinct_count_to_equal: {name: expect_distinct, arguments: {value: 2}}
              - dbt_expectations.expect_column_distinct_count_to_be_greater_than:
                  {name: expect_more_distinct, arguments: {value: 2}}
              - dbt_expectations.expect_column_distinct_count_to_be_less_than:
                  {name: expect_fewer_distinct, arguments: {value: 3}}
          - name: shipped_at
            data_tests:
              - dbt_expectations.expect_column_values_to_be_null:
                  {name: expect_null, arguments: {row_condition: status = 'new'}}
          - name: code
            data_tests:
              - dbt_utils.not_empty_string: {name: utils_not_blank}
              - dbt_utils.not_empty_string: {name: utils_not_empty, arguments: {trim_whitespace: false}}
              - dbt_utils.not_null_proportion: {name: utils_proportion, arguments: {at_least: 0.9}}
              - dbt_expectations.expect_column_value_lengths_to_be_between:
                  {name: expect_lengths, arguments: {min_value: 2, max_value: 3}}
              - dbt_expectations.expect_column_value_lengths_to_equal: {name: expect_length, arguments: {value: 2}}
              - dbt_expectations.expect_column_values_to_match_like_pattern:
                  {name: expect_like, arguments: {like_pattern: A%}}
              - dbt_expectations.expect_column_values_to_not_match_like_pattern:
                  {name: expect_not_like, arguments: {like_pattern: b%}}
              - dbt_expectations.expect_column_values_to_match_regex: {name: expect_regex, arguments: {regex: '^A\d$'}}
              - dbt_expectations.expect_column_values_to_match_regex:
                  {name: expect_null_regex, arguments: {regex: '.'}}
              - dbt_expectations.expect_column_values_to_not_match_regex:
                  {name: expect_not_regex, arguments: {regex: '^B', flags: i}}
