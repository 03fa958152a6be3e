"""Cleaning: ordered rules that rewrite cells, with a preview, a change log and undo.

Start at `job`, which is one run. Its transaction is planned in `clean`, `approved` or `undo`.
"""
