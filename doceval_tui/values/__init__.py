"""Quantities, ranges, dates and names: find them in text, compare them."""
