"""The parts of scripts/puzzles."""
