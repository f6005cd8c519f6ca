"""Backups: their file, what goes into one, and what an older state needs before it can serve."""
