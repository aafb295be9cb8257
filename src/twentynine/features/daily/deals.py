"""The cards, dealers and rules of a day's deals, and what a host stores of them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from twentynine.game import Deal, Rules, Seat
from twentynine.game.cards import PACK, points_in
from twentynine.game.dealing import BIDDING_CARDS, seats_from
from twentynine.game.rules import CLASSIC
from twentynine.game.seats import SEATS

SEAT = Seat.S
NUMBERS = range(1, 5)


class Attempt(NamedTuple):
    """A player's one try at a deal. Each gain is None until its deal is finished."""

    code: str
    rules: Rules
    gain: int | None
    expert: int | None


class Rivals(NamedTuple):
    """How many other players had each gain: by the deal's number, and over the whole day."""

    deals: Mapping[int, Mapping[int, int]]
    totals: Mapping[int, int]


def daily_rules(own: Rules) -> Rules:
    """Each deal stands alone, so the length of a match must not set players apart."""
    return own.replace(match_points=CLASSIC.match_points, match_deals=CLASSIC.match_deals)


def rules_key(rules: Rules) -> str:
    """How hosts store a day's rules. Only results with the same key are compared."""
    return json.dumps([rules.base, rules.changes()], sort_keys=True)


def rules_from(key: str) -> Rules:
    preset, options = json.loads(key)
    return Rules.preset(preset, **options)


def dealt_under(rules: Rules, cards: Deal, number: int) -> Deal:
    """The player speaks first in the first deal, and has each place in the auction once."""
    order = seats_from(SEAT, rules)
    return Deal.from_hands(cards.dealt, rules=rules, dealer=order[(number - 2) % len(order)])


def first_playable(shuffles: Iterable[Deal]) -> Deal:
    """The first whose cards no house throws in, so that all rules can share them."""
    return next(filter(_is_playable, shuffles))


def cards_from_date(day: str, number: int) -> Deal:
    """Anybody can work these out, so they are never ranked. They must never change."""
    return first_playable(_shuffled(f"{day} {number} {attempt}") for attempt in count())


def _shuffled(seed: str) -> Deal:
    # `random.shuffle` may change from one version of Python to the next, and a hash cannot.
    pack = sorted(PACK, key=lambda card: hashlib.sha256(f"{seed} {card}".encode()).digest())
    return Deal.from_hands({seat: pack[at::4] for at, seat in enumerate(SEATS)}, dealer=SEAT)


def _is_playable(cards: Deal) -> bool:
    hands = cards.dealt
    return all(
        points_in(hand[:BIDDING_CARDS])
        and sum(card.rank == "J" for card in hand) < 4
        and len({card.suit for card in (*hand, *hands[seat.partner])}) == 4
        for seat, hand in hands.items()
    )
