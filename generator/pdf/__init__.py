"""Faces into PDF bytes. The same faces always give the same bytes."""
