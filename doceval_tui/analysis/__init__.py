"""Rates, effects, comparisons and gates."""
