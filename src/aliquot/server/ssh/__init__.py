"""Users' SSH keys, and where `ssh` finds their sessions."""
