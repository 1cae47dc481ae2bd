"""A suite as YAML: its nodes, how they become records and back, and its JSON Schema."""
