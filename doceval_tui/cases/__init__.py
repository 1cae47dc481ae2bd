"""Cases, checks and suites, generated from a graph or written in YAML."""
