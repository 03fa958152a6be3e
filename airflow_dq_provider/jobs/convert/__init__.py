"""Turns other tools' tests into a project."""
