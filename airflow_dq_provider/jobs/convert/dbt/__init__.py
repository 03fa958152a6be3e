"""Reads dbt's tests."""
