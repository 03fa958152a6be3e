"""Reads contracts in the Open Data Contract Standard, version 3."""
