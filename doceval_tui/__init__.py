"""Examine an AI agent on the documents it is meant to know."""
