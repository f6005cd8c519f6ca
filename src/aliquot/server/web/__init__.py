"""What every route shares: the caller, permissions, paging, idempotency and errors."""
