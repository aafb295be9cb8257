"""A player's accuracy over time, and the judging of their own decisions that it needs."""
