"""Ask the coach: a position that a player enters by tapping."""
