"""The bots at a table where a person plays: levels, or a programmer's own."""

from collections.abc import Mapping

from twentynine import bots
from twentynine.arena.own import Chooser, OwnBot
from twentynine.arena.plan import read_bot
from twentynine.game import Action, Match, Seat


class Lineup:
    def __init__(self, names: Mapping[Seat, str]) -> None:
        self._players = {seat: read_bot(name) for seat, name in names.items()}
        for player in self._players.values():
            if isinstance(player, OwnBot):
                player.load()
        self._own: dict[Seat, Chooser] = {}
        self._deal_number = 0

    def choose(self, match: Match, seed: int | None) -> Action:
        """The action of the seat to act. As in the arena, an own bot lasts for one deal."""
        seat = Seat(str(match.turn))
        player = self._players[seat]
        if isinstance(player, str):
            return bots.create(player, seed).choose(match.view(seat))
        if self._deal_number != len(match.deals):
            self._own, self._deal_number = {}, len(match.deals)
        if seat not in self._own:
            self._own[seat] = player.create(seed)
        return player.ask(self._own[seat], match)
