"""Reviews of finished deals, trying a move again, and how a player did in a match."""
