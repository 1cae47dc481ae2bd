"""The sections of a report's page, each from the report's model."""
