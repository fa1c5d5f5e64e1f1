"""Flowing pages: Jinja, then Markdown, then strips that are dealt onto pages."""
