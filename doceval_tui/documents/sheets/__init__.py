"""Workbooks and delimited files."""
