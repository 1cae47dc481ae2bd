"""Conversations that were recorded elsewhere, read into transcripts."""
