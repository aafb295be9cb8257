"""A player's lists of unfinished tables and past matches."""
