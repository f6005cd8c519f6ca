"""Serves the web console. Its source is in console/, and its build in static/ here."""
