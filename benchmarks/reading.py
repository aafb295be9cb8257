"""How well `expert`'s imagined worlds find the unseen cards, in a folder's records.

`twentynine arena --save` and benchmarks/release.py both write such folders.
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from twentynine import Deal, records
from twentynine.bots.search.evaluation import walk_steps_in
from twentynine.game import Phase
from twentynine.game.outlook import is_settled
from twentynine.kernel.bridge import CODE, seating
from twentynine.kernel.knowledge import knowledge_in
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds

WORLDS = 24


def open_positions(deal: Deal) -> Iterator[Deal]:
    """Where a seat chooses a card, and the result is still open."""
    position = deal.rewound(0)
    for action in deal.actions:
        view = position.view(position.turn)
        if view.phase is Phase.PLAY and len(view.legal_actions) > 1 and not is_settled(view):
            yield position
        position = position.apply(action)


def scores(deal: Deal, reads: bool, seed: int) -> tuple[float, float]:
    """Over the unseen cards: the chance given to the true holder, and the Brier score."""
    view = deal.view(deal.turn)
    worlds = Worlds(knowledge_in(view), new_policy(), WORLDS, seed)
    worlds.start(0, WORLDS, walk_steps_in(view)[0] if reads else 0)
    imagined = [worlds.cards_and_actions(world)[0] for world in range(WORLDS)]
    hits, errors = [], []
    for number, seat in enumerate(seating(deal.rules, deal.dealer)):
        for card in () if seat is deal.turn else set(deal.dealt[seat]) - set(deal.actions):
            holders = Counter(cards.index(CODE[card]) // 8 for cards in imagined)
            # Counting pairs of different worlds keeps their small number from raising the score.
            agreeing = sum(n * (n - 1) for n in holders.values()) / (WORLDS * (WORLDS - 1))
            hits.append(holders[number] / WORLDS)
            errors.append(1 - 2 * hits[-1] + agreeing)
    return statistics.mean(hits), statistics.mean(errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    chance, positions = random.Random(29), []
    for path in sorted(parser.parse_args().folder.glob("*.29")):
        for deal in records.read(path).deals:
            if found := list(open_positions(deal)):
                positions.append(chance.choice(found))
    if not positions:
        parser.error("the folder has no deal that reached the card play")
    print(f"At one position in each of {len(positions):,} deals:")
    for name, reads in (("counting cards alone", False), ("reading the others", True)):
        rows = [scores(deal, reads, seed) for seed, deal in enumerate(positions)]
        hit, error = map(statistics.mean, zip(*rows, strict=True))
        print(f"{name:>22}: {hit:.1%} on the true holder, Brier score {error:.3f}")


if __name__ == "__main__":
    main()
