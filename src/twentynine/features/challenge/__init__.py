"""A friend plays the same cards in the same seat."""
