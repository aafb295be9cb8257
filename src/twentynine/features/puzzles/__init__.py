"""Mined puzzles, and a player's own mistakes."""
