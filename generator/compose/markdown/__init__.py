"""A document's Markdown, and the HTML in it, as one tree of blocks."""
