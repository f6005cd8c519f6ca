"""Values that every program shares: quantities, ids, errors, and the API and sync messages."""
