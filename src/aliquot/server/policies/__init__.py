"""Limits, and how they resolve for a user."""
