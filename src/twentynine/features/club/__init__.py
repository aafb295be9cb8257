"""Club night: a tournament's pairings, results and standings, with real cards or on phones."""
