"""The screen on which a teacher makes a kit."""
