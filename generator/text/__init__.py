"""The one text engine: fonts, shaping, line breaking and fitting, for cards and pages alike."""
