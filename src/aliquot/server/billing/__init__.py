"""Plans, subscriptions, invoices, payments and reports."""
