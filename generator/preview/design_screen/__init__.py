"""The screen on which a designer sees and changes a kit."""
