"""Grade what a free-text reply commits to, by rule and with no model."""
