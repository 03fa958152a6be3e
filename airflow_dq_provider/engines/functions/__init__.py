"""The leaves of every job's SQL: one look-up table per topic, with the engines' spellings side by side."""
