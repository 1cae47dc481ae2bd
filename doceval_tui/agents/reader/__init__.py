"""The built-in agent: retrieval and a little reading, over the text of the documents."""
