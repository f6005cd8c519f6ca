"""Arrays, schedules, dependencies and uploads. The jobs themselves are ordinary sessions."""
