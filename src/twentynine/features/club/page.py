"""A tournament as a reader is sent it. It has no cards, and no player's id."""

from collections.abc import Sequence, Set
from typing import Literal, NotRequired, TypedDict

from twentynine.features.club.phones import SEATS
from twentynine.features.club.standings import Placing, standings
from twentynine.features.club.tournament import Format, Meeting, Play, Score, Tournament
from twentynine.features.documents import Attended, Stored
from twentynine.game import Seat
from twentynine.protocol.frames import Settings


class LiveTable(TypedDict):
    code: str
    deal: int
    is_finished: bool
    seats: Sequence[Literal["here", "away", "bot", "waiting"]]
    """The first pair's players, and then the second's."""


class ListedMatch(TypedDict):
    pairs: tuple[int, int]
    score: Score | None
    sent: NotRequired[Score]
    table: NotRequired[LiveTable]


class TournamentPage(TypedDict):
    code: str
    url: str
    version: int
    name: str
    format: Format
    play: Play
    settings: Settings
    sign_up: bool
    pairs: Sequence[tuple[str, str]]
    withdrawn: Sequence[int]
    with_phones: Sequence[int]
    """The people who have said which phone is theirs."""
    rounds: Sequence[Sequence[ListedMatch]]
    byes: Sequence[Sequence[int]]
    round_count: int
    begun: int
    is_live: bool
    is_between_rounds: bool
    standings: Sequence[Placing]
    is_organiser: bool
    you: int | None
    """The person that the reader is."""


class ListedTournament(TypedDict):
    code: str
    name: str
    updated: float


class Tournaments(TypedDict):
    tournaments: Sequence[ListedTournament]


def tournament_page(
    document: Stored, tournament: Tournament, live: Sequence[Attended], ids: Set[str], url: str
) -> TournamentPage:
    rounds = [list(map(_listed, each.matches)) for each in tournament.listed]
    for attended in live:
        if entry := attended.table.entered:
            rounds[entry.round][entry.place]["table"] = _live(attended)
    return {
        "code": document.code,
        "url": url,
        "version": document.version,
        "name": tournament.name,
        "format": tournament.format,
        "play": tournament.play,
        "settings": tournament.table_settings.plain,
        "sign_up": tournament.sign_up,
        "pairs": list(map(tournament.names_of, tournament.pairs)),
        "withdrawn": tournament.withdrawn,
        "with_phones": [at for at, person in enumerate(tournament.people) if person.player],
        "rounds": rounds,
        "byes": [each.byes for each in tournament.listed],
        "round_count": tournament.round_count,
        "begun": len(tournament.begun),
        "is_live": tournament.live is not None,
        "is_between_rounds": tournament.is_between_rounds,
        "standings": standings(tournament),
        "is_organiser": document.owner in ids,
        "you": tournament.person_with(ids),
    }


def _listed(match: Meeting) -> ListedMatch:
    listed = ListedMatch(pairs=match.pairs, score=match.score)
    if match.sent:
        listed["sent"] = match.sent
    return listed


def _live(attended: Attended) -> LiveTable:
    table, present = attended

    def state(seat: Seat) -> Literal["here", "away", "bot", "waiting"]:
        if table.waiting_at(seat):
            return "waiting"
        player = table.player_at(seat)
        return "bot" if player is None else "here" if player in present else "away"

    return {
        "code": table.code,
        "deal": table.deals,
        "is_finished": table.status == "finished",
        "seats": list(map(state, SEATS)),
    }
