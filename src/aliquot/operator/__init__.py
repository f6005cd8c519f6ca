"""A cluster's agent: makes its runtime match what the server wants, and reports what it sees."""
