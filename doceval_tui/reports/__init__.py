"""A run as Markdown, HTML, JUnit, JSON or CSV."""
