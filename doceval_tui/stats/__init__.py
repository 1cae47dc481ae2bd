"""Fits, intervals and power, on plain arrays."""
