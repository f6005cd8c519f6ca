"""The scheduler loop, and the sync with operators and gateways."""
