"""A group's containers for sessions, volumes and their costs, and their budgets."""
