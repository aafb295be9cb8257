"""Four deals a day under the player's own rules, with the expert's results beside theirs."""
