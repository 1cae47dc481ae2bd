"""Tables to facts: their layout, their keys, and what their cells hold."""
