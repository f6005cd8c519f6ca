"""Runs sessions as pods. Each run is an `AliquotSession` resource, which owns them."""
