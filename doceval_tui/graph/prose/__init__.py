"""The extractors of running text: one module for each kind of fact."""
