"""People in bulk: importing rosters, memberships that end, and removing people."""
