"""The recipe format: a session's template, written in YAML."""
