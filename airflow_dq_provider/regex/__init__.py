"""Parses regular expressions, and rewrites them so that every warehouse matches the same text."""
