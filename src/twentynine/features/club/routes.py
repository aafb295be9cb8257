"""The routes of tournaments. One that changes a tournament answers with it as it then is."""

from contextlib import suppress
from functools import partial

from twentynine.features.club import changes, forms, phones, stored
from twentynine.features.club.boards import Boards, board_results
from twentynine.features.club.page import (
    ListedTournament,
    TournamentPage,
    Tournaments,
    tournament_page,
)
from twentynine.features.club.pasted import PastedPairs, pairs_in
from twentynine.features.club.standings import standings_csv
from twentynine.features.club.tournament import Tournament
from twentynine.features.documents import Member, Stored
from twentynine.features.host import Host, TableLink
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, not_found
from twentynine.protocol.routes import Call, Document, route
from twentynine.tables import Event
from twentynine.tables.history import check_round_is_over

_ONE = "/tournaments/{code}"
_ROUND, _PERSON = f"{_ONE}/rounds/{{round}}", f"{_ONE}/people/{{person}}"
_MATCH = f"{_ROUND}/matches/{{match}}"
_CHANGE = {"needs_secret": True, "limit": "positions_per_minute"}


@route(
    "POST",
    "/tournaments",
    form=forms.NewTournament,
    status=201,
    limit="tables_per_hour",
    body="record_bytes",
    needs_secret=True,
)
async def create(host: Host, call: Call, form: forms.NewTournament) -> TableLink:
    if not host.has_other_people and (form.sign_up or form.play != "cards"):
        raise RefusalError("no-server", N_("That needs a server."))
    tournament = await host.compute(changes.created, form)
    blank = Stored(stored.KIND, "", [], host.player)
    code = await host.documents.add(stored.written(tournament, blank))
    return {"code": code, "url": _url(host, code)}


@route("GET", "/tournaments", needs_secret=True)
async def own_tournaments(host: Host, call: Call) -> Tournaments:
    def listed(document: Stored) -> ListedTournament:
        name = stored.name_in(document)
        return {"code": document.code, "name": name, "updated": document.updated}

    documents = await host.documents.own(stored.KIND)
    return {"tournaments": await host.compute(lambda: list(map(listed, documents)))}


@route(
    "POST",
    "/tournaments/names",
    form=forms.PastedNames,
    limit="positions_per_minute",
    body="record_bytes",
)
async def read_names(host: Host, call: Call, form: forms.PastedNames) -> PastedPairs:
    return await host.compute(pairs_in, form.text)


@route("GET", _ONE)
async def read_tournament(host: Host, call: Call) -> TournamentPage | None:
    """Every phone in the hall asks every few seconds, and mostly nothing has changed."""
    document = await host.documents.find(stored.KIND, call.given["code"])
    if call.number("unless") == document.version:
        return None
    return await _page(host, document, await host.compute(stored.read, document))


@route("GET", f"{_ONE}/standings.csv")
async def read_standings(host: Host, call: Call) -> Document:
    document, tournament = await _up_to_date(host, call)
    # Without the byte-order mark, Excel garbles names in other scripts.
    text = "\ufeff" + standings_csv(tournament, call.language)
    return Document(text, "text/csv; charset=utf-8", f"{document.code}-standings.csv")


@route("PUT", _ONE, form=forms.TournamentChange, **_CHANGE)
async def change(host: Host, call: Call, form: forms.TournamentChange) -> TournamentPage:
    return await _edit(host, call, partial(changes.change, form=form))


@route("DELETE", _ONE, **_CHANGE)
async def delete(host: Host, call: Call) -> None:
    document = await host.documents.find(stored.KIND, call.given["code"])
    await stored.check_organiser(host, document)
    with suppress(stored.DamagedError):
        # Bots finish a live round, since its tables would otherwise wait for the absent for ever.
        tournament = stored.read(document)
        await phones.unseat(host, document, tournament, range(len(tournament.people)))
    await host.documents.remove(document)


@route("POST", f"{_ONE}/pairs", form=forms.NewPair, **_CHANGE)
async def add_pair(host: Host, call: Call, form: forms.NewPair) -> TournamentPage:
    def add(tournament: Tournament) -> None:
        pair = changes.add_pair(tournament, form.names) // 2
        changes.change_pair(tournament, pair, forms.PairChange(withdrawn=False))

    return await _edit(host, call, add)


@route("POST", f"{_ONE}/sign-up", form=forms.NewPair, **_CHANGE)
async def sign_up(host: Host, call: Call, form: forms.NewPair) -> TournamentPage:
    """The caller is the first of the two."""
    ids = await host.ids()

    def add(tournament: Tournament) -> None:
        if not tournament.sign_up:
            raise RefusalError("not-now", N_("Signing up is closed. Ask the organiser."))
        changes.claim(tournament, changes.add_pair(tournament, form.names), host.player, ids)

    return await _edit(host, call, add, by_anybody=True)


@route("PUT", f"{_ONE}/pairs/{{pair}}", form=forms.PairChange, **_CHANGE)
async def change_pair(host: Host, call: Call, form: forms.PairChange) -> TournamentPage:
    pair = call.needed_number("pair")
    edit = partial(changes.change_pair, pair=pair, form=form)
    document, tournament = await stored.edited(host, call.given["code"], edit)
    both = (2 * pair, 2 * pair + 1)
    gone = [each for each in both if form.withdrawn or not tournament.people[each].player]
    await phones.unseat(host, document, tournament, gone)
    return await _page(host, document, tournament)


@route("PUT", _PERSON, **_CHANGE)
async def claim(host: Host, call: Call) -> TournamentPage:
    """The caller is this person, and takes their seat if a bot has it."""
    person, ids = call.needed_number("person"), await host.ids()

    def edit(tournament: Tournament) -> None:
        changes.claim(tournament, _known(tournament, person), host.player, ids)

    document, tournament = await stored.edited(host, call.given["code"], edit, by_anybody=True)
    await phones.seat(host, document, tournament, person)
    return await _page(host, document, tournament)


@route("DELETE", _PERSON, **_CHANGE)
async def free_name(host: Host, call: Call) -> TournamentPage:
    """For the organiser, when the wrong phone has taken a name."""
    person = call.needed_number("person")

    def edit(tournament: Tournament) -> None:
        tournament.people[person] = Member(tournament.people[_known(tournament, person)].name)

    document, tournament = await stored.edited(host, call.given["code"], edit)
    await phones.unseat(host, document, tournament, [person])
    return await _page(host, document, tournament)


@route("PUT", f"{_PERSON}/bot", **_CHANGE)
async def stand_in(host: Host, call: Call) -> TournamentPage:
    document, tournament = await stored.found(host, call.given["code"])
    await stored.check_organiser(host, document)
    person = _known(tournament, call.needed_number("person"))
    await phones.unseat(host, document, tournament, [person])
    return await _page(host, document, tournament)


@route("PUT", _ROUND, **_CHANGE)
async def start_round(host: Host, call: Call) -> TournamentPage:
    number, (document, _) = call.needed_number("round"), await _up_to_date(host, call)

    def edit(tournament: Tournament) -> list[list[Event]] | None:
        if not changes.begin(tournament, number) or tournament.play == "cards":
            return None
        return phones.opened(tournament, document.code, number, host.shuffle)

    return await _edit(host, call, edit)


@route("GET", f"{_ROUND}/boards")
async def read_boards(host: Host, call: Call) -> Boards:
    document, tournament = await stored.found(host, call.given["code"])
    changes.round_at(tournament, number := call.needed_number("round"))
    tables = [each.table for each in await host.documents.tables(document, number)]
    for table in tables:
        check_round_is_over(table)
    return await host.compute(board_results, tables, call.language)


@route("PUT", _MATCH, form=forms.MatchScore, **_CHANGE)
async def enter_result(host: Host, call: Call, form: forms.MatchScore) -> TournamentPage:
    return await _edit(host, call, lambda each: changes.enter_result(each, *_match(call), form))


@route("DELETE", _MATCH, **_CHANGE)
async def clear_result(host: Host, call: Call) -> TournamentPage:
    return await _edit(host, call, lambda each: changes.clear_result(each, *_match(call)))


@route("PUT", f"{_MATCH}/sent", form=forms.MatchScore, **_CHANGE)
async def send_result(host: Host, call: Call, form: forms.MatchScore) -> TournamentPage:
    def edit(tournament: Tournament) -> None:
        changes.send_result(tournament, *_match(call), form)

    return await _edit(host, call, edit, by_anybody=True)


def _match(call: Call) -> tuple[int, int]:
    return call.needed_number("round"), call.needed_number("match")


def _known(tournament: Tournament, person: int) -> int:
    if person not in range(len(tournament.people)):
        raise not_found()
    return person


def _url(host: Host, code: str) -> str:
    return host.url(f"/club/{code}")


async def _up_to_date(host: Host, call: Call) -> tuple[Stored, Tournament]:
    return (await phones.collected(host, *await stored.found(host, call.given["code"])))[:2]


async def _edit(
    host: Host, call: Call, edit: stored.Edit, *, by_anybody: bool = False
) -> TournamentPage:
    edited = await stored.edited(host, call.given["code"], edit, by_anybody=by_anybody)
    return await _page(host, *edited)


async def _page(host: Host, document: Stored, tournament: Tournament) -> TournamentPage:
    now = await phones.collected(host, document, tournament)
    return await host.compute(tournament_page, *now, await host.ids(), _url(host, document.code))
