"""Each user's write-only values."""
