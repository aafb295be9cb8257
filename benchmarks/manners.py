"""Counts the moves that make a club player wince, for each player named in a folder's records.

`twentynine arena --save` and benchmarks/release.py both write such folders.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from twentynine import Deal, records
from twentynine.bots.basic import Lapse, lapses
from twentynine.game import Action, Bid, View
from twentynine.game.outlook import is_settled

UNOPPOSED = "  when no opponent has bid"
FOR_NOTHING = "  when the result is settled"
ROWS = [Lapse.OUTBIDS_PARTNER, UNOPPOSED, *list(Lapse)[1:4], FOR_NOTHING, *list(Lapse)[4:]]


def chances_in(deal: Deal, action: Action) -> Iterator[tuple[str, bool]]:
    """Each kind of lapse that was open to the seat to act, and whether `action` was one."""
    view = deal.view(deal.turn)
    found = lapses(view)
    for kind in set(found.values()):
        is_made = found.get(action) is kind
        yield kind, is_made
        if kind is Lapse.OUTBIDS_PARTNER and not opponents_have_bid(view):
            yield UNOPPOSED, is_made
        if kind is Lapse.FEEDS_OPPONENTS and is_settled(view):
            yield FOR_NOTHING, is_made


def opponents_have_bid(view: View) -> bool:
    bidders = [seat for seat, action in view.history if isinstance(action, Bid)]
    return any(seat.side is not view.seat.side for seat in bidders)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    counts: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
    deals = 0
    for path in parser.parse_args().folder.glob("*.29"):
        match = records.read(path)
        for deal in match.deals:
            deals += 1
            position = deal.rewound(0)
            for action in deal.actions:
                player = match.headers.get(f"Player-{position.turn}", str(position.turn))
                counts[player].update(chances_in(position, action))
                position = position.apply(action)
    print(f"In {deals:,} deals, the times that a player did each, of the times that it could:")
    for player, seen in sorted(counts.items()):
        print(f"\n{player}")
        for row in ROWS:
            made, could = seen[row, True], seen[row, True] + seen[row, False]
            print(f"  {row:<32}{made:>6,} of {could:>6,}{made / max(could, 1):>8.1%}")


if __name__ == "__main__":
    main()
