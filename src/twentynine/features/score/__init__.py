"""Keep score, for a match played with real cards."""
