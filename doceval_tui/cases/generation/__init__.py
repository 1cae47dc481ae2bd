"""Questions from a graph: enumerate, cap, validate, adapt. One generator for each category."""
