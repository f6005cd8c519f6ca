"""SSH to sessions, which need no sshd. Only `listener` may be imported at the start."""
