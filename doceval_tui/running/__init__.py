"""A plan to stored trials, reported as events."""
