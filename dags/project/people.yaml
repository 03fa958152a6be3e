# yaml-language-server: $schema=../../docs/project.schema.json
tables:
  # It lists no rules, so it takes those that stewards add to dq_rules in the pages.
  - {table: hr.people, key: [person_id], owner: people}
