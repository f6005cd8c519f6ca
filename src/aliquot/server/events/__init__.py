"""Tells open consoles what has changed."""
