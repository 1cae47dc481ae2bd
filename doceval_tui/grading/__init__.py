"""Checks and transcripts to verdicts with reasons."""
