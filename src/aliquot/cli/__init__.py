"""The `aliquot` command: a thin layer over the SDK."""
