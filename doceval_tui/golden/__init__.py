"""A changed rule to lasting cases."""
