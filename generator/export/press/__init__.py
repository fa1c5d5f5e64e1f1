"""Files for a printing works: PDF/X in CMYK, with cut lines, a preflight check and a proof."""
