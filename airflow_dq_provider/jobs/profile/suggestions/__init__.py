"""Suggested rules: those that the table gives reason to expect of its next rows too."""
