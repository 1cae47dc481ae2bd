"""Blocks to facts, with exact numbers, diagnostics and corrections."""
