"""Internal: the coach. Hints from one seat's view, and the review of a finished deal."""
