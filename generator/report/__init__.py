"""A designer's figures about a kit, and all its text for an editor."""
