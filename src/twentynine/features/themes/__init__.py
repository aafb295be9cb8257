"""What there is to learn about each theme."""
