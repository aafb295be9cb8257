"""A round on phones: opening its tables, keeping their seats right, and collecting results."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import partial

from twentynine.features.club import stored
from twentynine.features.club.boards import pars
from twentynine.features.club.tournament import Meeting, Tournament
from twentynine.features.documents import Attended, Member, Stored
from twentynine.features.host import Host
from twentynine.game import Seat
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Event, Shuffle, Table, events
from twentynine.tables.opening import club_table, shared_boards

# Of the first pair's players, and then of the second's.
SEATS = (Seat.N, Seat.S, Seat.E, Seat.W)


def people_in(match: Meeting) -> dict[Seat, int]:
    people = (2 * pair + partner for pair in match.pairs for partner in (0, 1))
    return dict(zip(SEATS, people, strict=True))


def opened(tournament: Tournament, code: str, number: int, shuffle: Shuffle) -> list[list[Event]]:
    """A bot has the seat of anybody who has yet to say which phone is theirs."""
    settings, tables = tournament.table_settings, []
    boards = shared_boards(settings.rules, shuffle) if tournament.play == "boards" else []
    for place, match in enumerate(tournament.rounds[number].matches):
        members = {seat: tournament.people[person] for seat, person in people_in(match).items()}
        seating = [e for seat, m in members.items() if m.player for e in _sitting_down(m, seat)]
        entry = events.Entered(code, number, place, boards)
        tables.append(club_table(entry, settings, seating, shuffle))
    return tables


async def collected(
    host: Host, document: Stored, tournament: Tournament
) -> tuple[Stored, Tournament, Sequence[Attended]]:
    """With the results of any tables that have finished, and the tables of a round still live.

    A result is only ever copied from its table's log to its match, so it cannot count twice.
    """
    if (number := tournament.live) is None:
        return document, tournament, []
    attended = await host.documents.tables(document, number)
    collect = partial(_collect, number, [each.table for each in attended])
    before = deepcopy(tournament.rounds[number])
    collect(tournament)
    if tournament.rounds[number] != before:
        document, tournament = await stored.edited(host, document.code, collect, by_anybody=True)
    return document, tournament, attended if tournament.live == number else []


def _collect(number: int, tables: list[Table], tournament: Tournament) -> None:
    played = tournament.rounds[number]
    is_over = not any(table.round_is_on for table in tables)
    # With shared boards, even a score says something of the cards.
    if not played.is_live or (tournament.play == "boards" and not is_over):
        return
    for table, par in zip(tables, pars(tables), strict=True):
        if table.entered and table.match and table.status == "finished":
            match = played.matches[table.entered.place]
            match.score, match.par = match.score or table.match.score, par
    played.is_live = not is_over


async def seat(host: Host, document: Stored, tournament: Tournament, person: int) -> None:
    """Give this person their seat, if their table is playing. Raises RefusalError."""
    member, tables = tournament.people[person], await _playing(host, document, tournament)
    if person // 2 in tournament.withdrawn:
        return
    for table, own in _seats_of(person, tournament, tables):
        # Whoever has held other cards in this round must not be shown these.
        ids = await host.ids()
        held = {(t.code, s) for t in tables for p, s in {**t.waiting, **t.seen}.items() if p in ids}
        if held - {(table.code, own)}:
            pattern = N_("You have had another seat in this round. You play from the next.")
            raise RefusalError("seat-refused", pattern)
        await host.change(table.code, partial(_taking, member, own))


async def unseat(
    host: Host, document: Stored, tournament: Tournament, people: Iterable[int]
) -> None:
    """A bot stands in for these people, if their tables are playing."""
    tables = await _playing(host, document, tournament)
    for person in people:
        for table, own in _seats_of(person, tournament, tables):
            await host.change(table.code, partial(_freeing, own))


async def _playing(host: Host, document: Stored, tournament: Tournament) -> list[Table]:
    if tournament.live is None:
        return []
    return [each.table for each in await host.documents.tables(document, tournament.live)]


def _seats_of(person: int, tournament: Tournament, tables: list[Table]) -> list[tuple[Table, Seat]]:
    return [
        (table, own)
        for table in tables
        if (entry := table.entered)
        for own, sitter in people_in(tournament.rounds[entry.round].matches[entry.place]).items()
        if sitter == person
    ]


def _sitting_down(member: Member, own: Seat) -> list[Event]:
    return [events.Named(member.player, member.name), events.Sat(member.player, own)]


def _taking(member: Member, own: Seat, table: Table) -> list[Event]:
    if table.status == "finished" or _sitter(own, table) == member.player:
        return []
    named, sat = _sitting_down(member, own)
    # Between deals the table shows all four hands, of a board that they may not have played.
    if table.status == "between" and table.holders.get(own) != member.player:
        sat = events.Reserved(member.player, own)
    return [*_freeing(own, table), named, sat]


def _freeing(own: Seat, table: Table) -> list[Event]:
    player = _sitter(own, table)
    return [events.Freed(player)] if player and table.status != "finished" else []


def _sitter(own: Seat, table: Table) -> str | None:
    return table.player_at(own) or table.waiting_at(own)
