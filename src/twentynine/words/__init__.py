"""Internal: turns the game's codes into sentences, in the player's language."""
