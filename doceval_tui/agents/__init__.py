"""The agent protocol, its transcript, and one connector per kind of agent."""
