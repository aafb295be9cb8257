"""Who played each deal. A finished deal stays theirs, whoever sits there afterwards."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from twentynine.game import Bid, Deal, Match, Seat, Side, Word
from twentynine.game.seats import SEATS
from twentynine.protocol.frames import BySide, Names


class Person(NamedTuple):
    player: str
    name: str
    by_others: tuple[int, ...] = ()
    """The places in the deal of this seat's moves that they did not make, as when a bot did."""
    has_played: bool = True
    """False if the seat had turns and they took none of them."""


Lineup = Mapping[Seat, Person]
"""The last person to hold each seat's cards in one deal. Bots' seats are left out."""


class Part(NamedTuple):
    """A person's part in one finished deal."""

    seat: Seat
    by_others: tuple[int, ...] = ()

    def moves(self, deal: Deal) -> list[int]:
        """The places of their own moves."""
        seats = (place for place, move in enumerate(deal.history) if move.seat is self.seat)
        return [place for place in seats if place not in self.by_others]

    def has_contract(self, deal: Deal) -> bool:
        """Whether the seat won the auction or played alone, and it was their own doing."""
        view = deal.view(None)
        calls = [
            place
            for place, (seat, action) in enumerate(deal.history)
            if seat is self.seat and (isinstance(action, Bid) or action is Word.SINGLE)
        ]
        is_declarer = (view.soloist or view.bidder) is self.seat
        # A dealer who is forced to take the contract makes no bid.
        return is_declarer and not (calls and calls[-1] in self.by_others)


class Played(NamedTuple):
    """A match, with a lineup for each of its finished deals."""

    match: Match
    lineups: tuple[Lineup, ...]


def players_in(lineup: Lineup) -> Lineup:
    """Without anybody whose cards a bot played from start to end."""
    return {seat: person for seat, person in lineup.items() if person.has_played}


def names_in(lineup: Lineup) -> Names:
    players = players_in(lineup)
    return {seat: players[seat].name if seat in players else None for seat in SEATS}


def seats_in(lineup: Lineup) -> dict[str, Seat]:
    return {person.player: seat for seat, person in players_in(lineup).items()}


def tally(matches: Iterable[Played], lineup: Lineup) -> BySide:
    """The matches that the lineup's two partnerships have won against each other, in any seats."""
    pairs = [_people(lineup, side) for side in Side]
    results = [
        [_people(lineups[-1], side) for side in (match.winner, match.winner.other)]
        for match, lineups in matches
        if match.winner
    ]
    return results.count(pairs), results.count(pairs[::-1])


def name_headers(latest: Names, lineups: Sequence[Lineup]) -> dict[str, str]:
    """A record's names. `Player-N-2` is who sat North in deal 2, where that was somebody else."""
    headers = {f"Player-{seat}": name for seat, name in latest.items() if name}
    for number, lineup in enumerate(lineups, 1):
        for seat, name in names_in(lineup).items():
            if (name or "") != (latest[seat] or ""):
                headers[f"Player-{seat}-{number}"] = name or ""
    return headers


def names_from(headers: Mapping[str, str], deal: int) -> Names:
    """Who played that deal of a record."""
    return {
        seat: headers.get(f"Player-{seat}-{deal}", headers.get(f"Player-{seat}")) or None
        for seat in SEATS
    }


def _people(lineup: Lineup, side: Side) -> set[str]:
    return {person.player for seat, person in lineup.items() if seat.side is side}
