"""The kinds of check as a suite states them, one module per layer."""
