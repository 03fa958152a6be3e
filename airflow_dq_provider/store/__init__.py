"""The bookkeeping tables and views, and their format version."""
