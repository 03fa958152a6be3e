# yaml-language-server: $schema=../../docs/project.schema.json
tables:
  - table: web.visits
    owner: web
    max_failed_rate: 0.01
    rules:
      - {id: has_page, column: page, check: not_null}
