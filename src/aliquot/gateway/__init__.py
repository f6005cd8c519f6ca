"""The gateway: all traffic to sessions passes through it."""
