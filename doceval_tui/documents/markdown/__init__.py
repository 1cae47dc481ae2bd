"""Markdown as sites publish it, with the exact place of every word."""
