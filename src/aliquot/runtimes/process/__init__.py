"""Sessions as plain processes on this machine, each member under a detached supervisor."""
