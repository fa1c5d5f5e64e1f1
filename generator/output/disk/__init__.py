"""Writing files so that none is ever lost or half made."""
