"""YAML, CSV, XLSX and text into plain values that remember file, line and column."""
