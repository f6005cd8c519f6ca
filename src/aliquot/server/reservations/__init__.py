"""Room that an admin books for a group, once or every week."""
