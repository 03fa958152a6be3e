rules:
  - id: amount_positive
    column: amount
    check: compare
    op: '>'
    value: 0
    description: An order is for a positive amount
  - id: known_country
    column: country
    check: library
    library: country_code
    description: The country is an ISO 3166 code
  - id: email_format
    column: email
    check: format
    format: email
    severity: warn
    description: The address looks like an email address

cleaning:
  - id: trim_country
    column: country
    when: {check: matches, pattern: '\s*([A-Z]{2})\s*'}
    action: replace
    value: '\1'
    description: Blanks around a country code go
