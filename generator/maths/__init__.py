"""Sums as people type them: how they are set, and what they come to."""
