"""A table as one viewer may know it. Cards come only by way of that viewer's `View`."""

from collections.abc import Set
from typing import Any

from twentynine import records
from twentynine.game import Match, Seat
from twentynine.game._seats import SEATS
from twentynine.kernel._house import COMPILED
from twentynine.server._errors import not_found
from twentynine.server._notes import Narrator, notes
from twentynine.server._scene import plain_view
from twentynine.server._table import Table


def public_part(table: Table, present: Set[str]) -> dict[str, Any]:
    """The same for every viewer, so it is made once for each change."""
    return {
        "code": table.code,
        "solo": table.solo,
        "status": table.status,
        "match": table.match_number,
        "deal": table.deals,
        "settings": table.settings.plain,
        "seats": {str(seat): _seat(table, seat, present) for seat in SEATS},
        "spectators": len(present - table.seats.keys()),
        "tally": table.tally,
        "winner": table.match.winner if table.match and table.status == "finished" else None,
        "deadline": table.deadline,
    }


def snapshot(
    table: Table, public: dict[str, Any], player: str, narrator: Narrator, now: float
) -> dict[str, Any]:
    seat, match = table.seats.get(player), table.match
    view = match.view(seat) if match else None
    return {
        "type": "state",
        "move": table.move,
        "table": public,
        "now": now,
        "you": {
            "seat": str(seat) if seat else None,
            "name": table.names.get(player, ""),
            "host": player == table.host,
            "can_undo": table.can_undo(player),
            "can_sit": table.seats_open_to(player),
            "can_hint": COMPILED and table.can_hint(player),
            "waiting_for": table.waiting.get(player),
        },
        "view": plain_view(table.steps[-1], view) if view else None,
        "notes": notes(view, table.steps, narrator) if view else None,
        "chat": table.chat,
    }


def _seat(table: Table, seat: Seat, present: Set[str]) -> dict[str, Any]:
    player = table.player_at(seat)
    newcomer = table.waiting_at(seat) if table.waiting else None
    return {
        "name": table.names.get(player, "") if player else None,
        "bot": player is None,
        "host": player == table.host,
        "present": player is None or player in present,
        "covered": player in table.covered,
        "autoplay": player in table.autoplay,
        "ready": player in table.ready,
        "waiting": table.names.get(newcomer, "") if newcomer else None,
    }


def listings(table: Table) -> dict[str, dict[str, Any]]:
    """For the host and each seated player, the latest match as their list of tables has it."""
    match = table.match
    shared = {
        "code": table.code,
        "match": table.match_number,
        "solo": table.solo,
        "status": table.status,
        "names": table.seat_names,
        "preset": (match.rules if match else table.settings.rules).base,
        "score": match.score if match else (0, 0),
        "winner": match.winner if match else None,
    }
    return {p: shared | {"seat": table.seats.get(p)} for p in {table.host, *table.seats}}


def record(table: Table, number: int | None) -> str:
    return records.dumps(finished_part(table, number))


def finished_part(table: Table, number: int | None) -> Match:
    """One match of the table, without a deal in play. A finished deal cannot be undone."""
    matches = [*table.earlier, (table.match or Match(table.settings.rules), table.seat_names)]
    if number is not None and not 1 <= number <= len(matches):
        raise not_found()
    match, names = matches[-1 if number is None else number - 1]
    headers = {f"Player-{seat}": name for seat, name in names.items() if name}
    finished = [deal for deal in match.deals if deal.result]
    return Match(match.rules, finished, headers=headers)
