"""Starts a project from what a warehouse declares and holds."""
