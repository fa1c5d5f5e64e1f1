"""A kit, loaded: its typed model, its folders, its settings and its data."""
