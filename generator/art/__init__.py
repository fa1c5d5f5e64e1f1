"""SVG drawings, pictures, colours and paths, as the items of `drawing`."""
