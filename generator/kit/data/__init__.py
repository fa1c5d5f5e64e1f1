"""A kit's decks, boards and tables, read and held to their fields."""
