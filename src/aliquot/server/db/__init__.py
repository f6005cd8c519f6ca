"""Transactions, the change log and migrations. Only this package knows the SQL dialect."""
