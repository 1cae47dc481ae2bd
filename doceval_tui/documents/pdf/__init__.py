"""Born-digital PDF, whose structure has to be inferred from fonts and positions."""
