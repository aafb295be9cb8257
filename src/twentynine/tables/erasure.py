"""Taking one player's name, face, chat and link out of a table. Their moves stay in the match."""

from collections.abc import Set
from dataclasses import replace

from twentynine.tables import events
from twentynine.tables.events import Event
from twentynine.tables.lineups import Lineup
from twentynine.tables.state import Table


def blanked(event: Event) -> Event:
    """What takes the place of an event in the log, when its player has deleted their data."""
    if isinstance(event, events.Named):
        return replace(event, name="")
    if isinstance(event, events.Said | events.Pictured | events.Pinned):
        return type(event)(event.player)
    return event


def people_at(table: Table) -> set[str]:
    """Whoever opened it, has played there or has a seat."""
    people = {table.owner, *table.seats, *table.waiting, *table.holders.values()}
    return people.union(person.player for _, person in table.everybody) - {""}


def is_theirs_alone(table: Table, ids: Set[str]) -> bool:
    # A tournament's table is also part of the other pairs' results.
    return not table.entered and people_at(table) <= {*ids, *table.erased}


def without_words_of(table: Table, player: str) -> Table:
    """For a copy of the table that was read before the log was blanked."""

    def unnamed(lineups: tuple[Lineup, ...]) -> tuple[Lineup, ...]:
        return tuple(
            {
                seat: who._replace(name="") if who.player == player else who
                for seat, who in each.items()
            }
            for each in lineups
        )

    return table.but(
        erased=table.erased | {player},
        names={other: name for other, name in table.names.items() if other != player},
        lineups=unnamed(table.lineups),
        earlier=tuple(played._replace(lineups=unnamed(played.lineups)) for played in table.earlier),
        faces={other: face for other, face in table.faces.items() if other != player},
        call=None if table.call and table.call.player == player else table.call,
        chat=tuple(line for line in table.chat if line.said.player != player),
        notices=tuple(n._replace(name="") if n.player == player else n for n in table.notices),
    )
