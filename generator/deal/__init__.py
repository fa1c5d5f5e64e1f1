"""Records for a class, from a roster, a seed and the kit's rules."""
