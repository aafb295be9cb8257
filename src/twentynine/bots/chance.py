"""Randomness that undo and resume can reproduce."""

import random

from twentynine.game import View


def chance_for(seed: int | None, view: View) -> random.Random:
    """A generator that depends on the seed and the position alone; with no seed, a fresh one.

    A bot that kept one generator would play differently after an undo or a restart.
    """
    if seed is None:
        return random.Random()
    cards = " ".join(view.dealt[view.seat]) if view.seat else ""
    actions = " ".join([move.action or "?" for move in view.history])
    # Random digests a string with SHA-512, so unlike hash() it agrees across processes.
    return random.Random(f"{seed}|{view.seat}|{view.dealer}|{cards}|{actions}")
