"""Getting notices to people: the inbox, mail and webhooks."""
