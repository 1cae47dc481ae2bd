"""Factors, designs, and the wording of a level."""
