# yaml-language-server: $schema=../../docs/project.schema.json
vars: {sales: sales}
defaults:
  owner: data platform
  rules:
    - {id: loaded, check: row_count, min: 1, description: The table has rows}
