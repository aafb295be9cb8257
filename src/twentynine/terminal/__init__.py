"""Internal: the text table."""
