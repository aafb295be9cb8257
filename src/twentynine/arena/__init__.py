"""Internal: duplicate matches between bots, their statistics, and the Smart Bots protocol."""
