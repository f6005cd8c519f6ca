"""Metrics and their history, dashboards, and advice."""
