"""The command line: thin commands over `workspace`."""
