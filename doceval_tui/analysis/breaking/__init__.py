"""Ways to break a passing transcript on purpose, to see whether its checks notice."""
