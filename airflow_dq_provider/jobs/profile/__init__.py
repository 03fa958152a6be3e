"""Table profiles: statistics for each column, suggested types and rules, and drift."""
