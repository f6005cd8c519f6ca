"""The ledger, allocations down the tenancy tree, and holds."""
