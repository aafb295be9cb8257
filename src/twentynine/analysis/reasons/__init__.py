"""Why one move is better than another, and the sentences that say so."""
