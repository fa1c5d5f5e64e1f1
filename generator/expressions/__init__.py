"""The one Jinja: sandboxed, strict about names, and aware of which data it read."""
