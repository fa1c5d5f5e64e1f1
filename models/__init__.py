"""Computer models that tune the bundled games. No build needs them."""
