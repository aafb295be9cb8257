"""Made-up games of a given size, from a seed."""

import json
import random
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from twentynine import Deal, Match, Rules, records
from twentynine.game import Seat
from twentynine.protocol.codes import CODE_LETTERS
from twentynine.tables import Event, events
from twentynine.tables.opening import dealt, seated
from twentynine.tables.settings import Settings

DEALS_IN_A_MATCH = 25
_HEAD = "Format: 1\nRules: classic\nPlayer-S: Mita\n"


class Games:
    def __init__(self, seed: int, deals: int, matches: int, scale: int) -> None:
        self.chance, self.scale = random.Random(seed + scale), scale
        self._deals, self._matches = deals * scale, matches * scale

    @cached_property
    def long_match(self) -> Match:
        return self.new_long_match()

    def new_long_match(self) -> Match:
        """It is between deals, and far from won."""
        match = Match(Rules.preset("classic", match_points=99))
        while len(match.deals) < self._deals:
            longer = self._with_deal(match)
            if max(map(abs, longer.score)) < 90:
                match = longer
        return match

    @cached_property
    def stored(self) -> list[Match]:
        """Finished matches. A deal that would end one too soon is drawn again."""
        matches = [Match() for _ in range(self._matches)]
        for number, match in enumerate(matches):
            while not match.winner:
                longer = self._with_deal(match)
                if not longer.winner or len(longer.deals) >= DEALS_IN_A_MATCH:
                    matches[number] = match = longer
        return matches

    @cached_property
    def deal(self) -> Deal:
        """One that was played out."""
        return self.played(1).deal

    def played(self, deals: int) -> Match:
        match = Match(Rules.preset("classic", match_points=99))
        while len(match.deals) < deals:
            longer = self._with_deal(match)
            match = longer if longer.deals_scored > match.deals_scored else match
        return match

    @property
    def first_lead(self) -> Deal:
        return self.deal.rewound(self.deal.actions.index(self.deal.view(None).tricks[0].cards[0]))

    def code(self) -> str:
        """Of a table on a device."""
        return "L" + "".join(self.chance.choices(CODE_LETTERS, k=7))

    @cached_property
    def export(self) -> bytes:
        """The stored matches as a device exports them. Each deal was reviewed as it ended."""
        tables = [
            {"code": self.code(), "events": _packed(match, 1.7e9 + 3600 * n), "removed": []}
            for n, match in enumerate(self.stored)
        ]
        lists = {"tables": tables, "records": list(map(_reviews, self.stored))}
        return json.dumps({"format": "twentynine-games", "version": 2} | lists).encode()

    def _with_deal(self, match: Match) -> Match:
        dealer, seed = match.next_dealer or "N", self.chance.getrandbits(32)
        deal = Deal.shuffled(rules=match.rules, dealer=dealer, seed=seed)
        while deal.result is None:
            legal = deal.legal_actions()
            passes = "pass" in legal and self.chance.random() < 0.5
            deal = deal.apply("pass" if passes else self.chance.choice(legal[:3]))
        return match.with_deal(deal)


def log_of(match: Match, player: str) -> Iterator[Event]:
    """Of a solo table where `basic` bots answer at once."""
    settings = Settings(match.rules, "basic", "instant")
    yield from seated(player, "Mita", Seat.S, settings, solo=True)
    for deal in match.deals:
        yield dealt(deal)
        for seat, action in deal.history:
            yield events.Acted(str(action), by_bot=seat is not Seat.S)


def _packed(match: Match, at: float) -> list[Any]:
    packed: list[Any] = []
    for number, event in enumerate(log_of(match, "me")):
        if not isinstance(event, events.Acted):
            packed.append([type(event).__name__, vars(event), at + number])
            continue
        move = f"{event.action}{'*' if event.by_bot else '+'}1000"
        packed.append(f"{packed.pop()} {move}" if isinstance(packed[-1], str) else move)
    return packed


def _reviews(match: Match) -> dict[str, Any]:
    deals = ["\nDealer: " + text for text in records.dumps(match).split("\nDealer: ")[1:]]
    return {"deals": deals, "reviews": {_HEAD: [[n, n] for n in range(1, len(deals) + 1)]}}
