# What good data looks like. RuleCheckOperator reads this section.
rules:
  - id: phone_form
    column: phone
    check: matches
    pattern: '\(\d{3}\) \d{3}-\d{4}'
    description: A phone number is written as (555) 123-4567
  - id: code_form
    column: code
    check: matches
    pattern: '[0-9A-Z]+'
    description: A customer code has only digits and capitals
  - id: email_format
    column: email
    check: format
    format: email
    description: The address looks like an email address

# How to get there. ScrubOperator runs each column's rules in this order.
cleaning:
  - id: phone_fine
    column: phone
    when: {check: matches, pattern: '\(\d{3}\) \d{3}-\d{4}'}
    action: keep
    description: A number in the agreed form stays
  - id: phone_respell
    column: phone
    when: {check: matches, pattern: '(\d{3}) ?(\d{3})-?(\d{4})'}
    action: replace
    value: '(\1) \2-\3'
    description: Ten digits in another spelling get the agreed form
  - id: phone_junk
    column: phone
    when: {check: matches, pattern: '.*'}
    action: set
    value: (000) 000-0000
    description: Anything else is no phone number
  - id: code_indent
    column: code
    when: {check: contains, pattern: '^[ \t]+([0-9A-Z]+)'}
    action: replace_first
    value: '\1'
    description: Blanks and tabs before a code go
  - id: email_blanks
    column: email
    when: {check: contains, pattern: '\s+'}
    action: remove
    terminate: false
    description: An address has no blanks
  - id: email_stand_in
    column: email
    when: {check: in_list, values: ['', n/a, none], ignore_case: true}
    action: set_null
    description: A missing address is NULL
