"""The name, logo and colour of the console, mails and invoices."""
