"""Cleaning: ordered rules that rewrite cells, with a preview, a log of changes and undo."""
