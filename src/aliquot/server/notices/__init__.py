"""What the platform has to say to people, stored with the transaction that gave cause."""
