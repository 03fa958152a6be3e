"""Projects: a folder of files that checks many tables."""
