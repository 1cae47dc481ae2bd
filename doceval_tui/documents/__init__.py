"""A file to a `Document`: its text, and blocks with spans."""
