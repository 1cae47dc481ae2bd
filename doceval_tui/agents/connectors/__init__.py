"""One module for each kind of agent. Each has `connect(setup)`."""
