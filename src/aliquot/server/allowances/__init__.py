"""Credits at scale: allowances that recur, requests to an admin, and expiry."""
