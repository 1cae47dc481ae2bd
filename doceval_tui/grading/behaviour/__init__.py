"""Conduct in plain words, as far as rules can check it."""
