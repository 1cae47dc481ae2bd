"""What the questions on rules, duties, thresholds and procedures are built from."""
