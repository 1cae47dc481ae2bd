"""HTTP for the connectors: connections, keys, error replies and event streams."""
