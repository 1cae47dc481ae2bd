"""HTML pages, and the HTML that Markdown embeds."""
