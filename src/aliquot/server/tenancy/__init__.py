"""Organizations, their groups, and who belongs to them."""
