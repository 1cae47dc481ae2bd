"""One generator for each category of question."""
