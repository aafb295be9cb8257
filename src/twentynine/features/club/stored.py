"""Reading a tournament from its host's documents, and changing it there."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress

from twentynine.features.club.pairing import pair_again
from twentynine.features.club.tournament import PAIRS, Tournament
from twentynine.features.documents import Stored
from twentynine.features.host import Host
from twentynine.game import RulesError
from twentynine.game.errors import N_
from twentynine.protocol import forms
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Event
from twentynine.tables.commands import SettingsForm

KIND = "club"

Edit = Callable[[Tournament], Sequence[Sequence[Event]] | None]
"""Changes a tournament in place, and gives the events of any tables to open. It may run twice."""


class DamagedError(RefusalError):
    def __init__(self) -> None:
        super().__init__("damaged", N_("This tournament is damaged, so it cannot be opened."))


def read(document: Stored) -> Tournament:
    """Raises DamagedError, since it may have come from a file."""
    with suppress(RefusalError, RulesError):
        tournament = forms.filled(Tournament, forms.parsed(document.text))
        tournament.people = list(document.members)
        forms.filled(SettingsForm, tournament.settings)
        if tournament.table_settings and _is_sound(tournament):
            return tournament
    raise DamagedError


def name_in(document: Stored) -> str:
    """Without reading its rounds. A damaged one goes by its code, so that it can be deleted."""
    with suppress(ValueError, KeyError, TypeError):
        return str(json.loads(document.text)["name"])
    return document.code


def written(tournament: Tournament, document: Stored) -> Stored:
    fields = {name: value for name, value in vars(tournament).items() if name != "people"}
    text = json.dumps(fields, separators=(",", ":"), default=_without_blanks)
    return document._replace(text=text, members=tournament.people)


async def found(host: Host, code: str) -> tuple[Stored, Tournament]:
    document = await host.documents.find(KIND, code)
    return document, await host.compute(read, document)


async def edited(
    host: Host, code: str, edit: Edit, *, by_anybody: bool = False
) -> tuple[Stored, Tournament]:
    """If somebody else changes it meanwhile, the edit is made again on their version."""

    def work(document: Stored) -> tuple[Stored, Tournament, Sequence[Sequence[Event]]]:
        tournament = read(document)
        tables = edit(tournament) or ()
        pair_again(tournament)
        return written(tournament, document), tournament, tables

    while True:
        document = await host.documents.find(KIND, code)
        if not by_anybody:
            await check_organiser(host, document)
        changed, tournament, tables = await host.compute(work, document)
        if changed == document:
            return document, tournament
        if await host.documents.replace(changed, tables):
            return changed._replace(version=changed.version + 1), tournament


async def check_organiser(host: Host, document: Stored) -> None:
    if document.owner not in await host.ids():
        raise RefusalError("not-organiser", N_("Only the organiser can do that."))


def _without_blanks(part: object) -> dict[str, object]:
    """A round robin of 64 pairs has 2,016 matches, most of them with nothing but their pairs."""
    return {name: value for name, value in vars(part).items() if value or value == []}


def _is_sound(tournament: Tournament) -> bool:
    pairs, begun = set(tournament.pairs), tournament.begun
    seated = [
        [*each.byes, *(pair for match in each.matches for pair in match.pairs)]
        for each in tournament.rounds
    ]
    return (
        len(tournament.people) == 2 * len(pairs) <= 2 * PAIRS[-1]
        and begun == tournament.rounds[: len(begun)]
        and all(len(pairs & set(each)) == len(each) for each in (*seated, tournament.withdrawn))
    )
