# yaml-language-server: $schema=../../docs/project.schema.json
defaults: {owner: sales}
tables:
  - table: ${sales}.customers
    key: [customer]
    rules:
      - {id: email_format, column: email, check: format, format: email, severity: warn, tags: [contact]}
  - table: ${sales}.orders
    count_only: true  # other DAGs give its rows their statuses
    time_column: ordered_at
    rules:
      - {id: known_customer, column: customer, check: references, ref_table: '${sales}.customers', ref_columns: [customer]}
