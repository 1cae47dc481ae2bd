"""Runs, trials and verdicts in SQLite."""
