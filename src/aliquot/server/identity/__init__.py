"""Users, and the passwords, links and keys that prove who they are."""
