"""Data and templates into finished faces and pages, with all text fitted."""
