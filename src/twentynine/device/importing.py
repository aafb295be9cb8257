"""Adding an exported table, document or reviews. The page sends a part of the file at a time."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from twentynine.device import lists, storage
from twentynine.device.documents import merge_document
from twentynine.device.logs import PLAYER, appended, is_code, new_code
from twentynine.device.results import result_row
from twentynine.device.reviews import review_row
from twentynine.device.storage import Change
from twentynine.features.daily.days import typed_day
from twentynine.features.daily.deals import NUMBERS
from twentynine.protocol import forms
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Event, Table, commands, events
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import ENGLISH

_KINDS = {kind.__name__: kind for kind in get_args(Event)}
# The year 5000 or so. A list's cursor has no room for much later times.
_LAST_TIME = 1e11


@dataclass
class Imported:
    added: int = 0
    code: str | None = None
    """Of the table, if it is new or longer than it was."""
    damage: Literal["cutShort", "leftOut"] | None = None


@dataclass
class _SavedTable:
    code: str
    events: list[Any]
    removed: list[int]


class _Log(NamedTuple):
    """A log up to its first damaged event."""

    table: Table
    events: list[Event]
    changes: list[list[Change]]
    """What to store for each event."""


async def import_reviews(saved: list[dict[str, Any]]) -> Imported:
    """A record is played through only when its review is opened."""
    try:
        rows = [review_row(review["record"], review["deal"]) for review in saved]
    except UnicodeError:
        return Imported(damage="leftOut")
    return Imported(await storage.add_reviews(rows))


async def import_document(value: object) -> Imported:
    is_added = await merge_document(value)
    return Imported(damage="leftOut") if is_added is None else Imported(int(is_added))


async def import_table(value: object, copies: list[str]) -> Imported:
    """Add as much of the table as is sound. Raises RefusalError if the storage fails.

    `copies` are the tables here that were opened at the same moment. A table keeps that time on
    every device, even where it has had to take another code.
    """
    try:
        saved = forms.filled(_SavedTable, value)
    except RefusalError:
        return Imported(damage="leftOut")
    log = _played(saved.code, saved.events)
    if not is_code(saved.code) or not _is_playable(log.table):
        return Imported(damage="leftOut")
    imported = Imported(damage="cutShort" if len(log.events) < len(saved.events) else None)
    while place := await _place_for(log, {*copies, log.table.code}):
        code, known = place
        if code != log.table.code:
            log = _played(code, saved.events)
        changes = _changes(log, known, saved.removed)
        # It fails only if another tab has meanwhile written to this table.
        if await storage.write(changes, (code, known) if known else None):
            imported.added, imported.code = 1, code
            break
    return imported


async def _place_for(log: _Log, copies: set[str]) -> tuple[str, int] | None:
    """The code to store it under, and how many of its events are there. None if all are."""
    # A copy that cannot be opened must not keep out one that can.
    held = [copy for code in sorted(copies) if (copy := await _stored(code))]
    if any(_begins(copy, log) for copy in held):
        return None
    if shorter := [copy for copy in held if _begins(log, copy)]:
        longest = max(shorter, key=lambda copy: len(copy.events))
        return longest.table.code, len(longest.events)
    code = log.table.code
    while await storage.read("events", code):
        code = new_code()
    return code, 0


def _begins(log: _Log, start: _Log) -> bool:
    return log.events[: len(start.events)] == start.events


async def _stored(code: str) -> _Log | None:
    """None if it is damaged."""
    rows = await storage.read("events", code)
    try:
        log = _played(code, [(row["kind"], json.loads(row["data"]), row["at"]) for row in rows])
    except (KeyError, TypeError, ValueError):
        return None
    return log if rows and rows[-1]["number"] == len(rows) == len(log.events) else None


def _changes(log: _Log, known: int, removed: list[int]) -> list[Change]:
    table = log.table
    changes = [change for each in log.changes[known:] for change in each]
    # Only a match's last line in the lists is stored. Its result saves statistics a second replay.
    lines = {_match_of(change): change for change in changes if change[1] == "listings"}
    changes = [change for change in changes if change[1] != "listings"] + list(lines.values())
    for _, _, line in lines.values():
        if isinstance(line, dict):
            changes.append(("put", "results", result_row(table, line)))
    if known:
        # As after any command, a table that was removed here and has since been played comes back.
        _, _, row = changes[0]
        assert isinstance(row, dict), "an event comes before its listing"
        row["command"] = "imported"
        return changes
    for match in removed:
        if 1 <= match <= table.match_number:
            is_over = match < table.match_number or table.status == "finished"
            changes.append(lists.removal(table.code, match, None if is_over else table.number))
    return changes


def _match_of(listing: Change) -> object:
    _, _, line = listing
    return line["match"] if isinstance(line, dict) else line[1]


def _played(code: str, saved: Sequence[Any]) -> _Log:
    table, sound, changes = Table(code), [], []
    # A damaged event can hold anything, and so can fail in any way.
    with suppress(Exception):
        for kind, data, at in saved:
            event = _event(kind, data, at)
            table, stored = appended(table, [(event, at)], None)
            sound.append(event)
            changes.append(stored)
    return _Log(table, sound, changes)


def _event(kind: str, data: dict[str, Any], at: float) -> Event:
    # Nobody is ever away from a solo table, so a bot would play for them for good.
    if kind == "Covered" or not 1 <= at < _LAST_TIME:
        raise ValueError
    # Nearly all events are moves. The rules check those, in far less time than a form takes.
    if kind == "Acted" and type(data["action"]) is str and type(data["by_bot"]) is bool:
        return events.Acted(**data)
    event: Event = forms.filled(_KINDS[kind], forms.parsed(json.dumps(data)))
    if isinstance(event, events.Configured):
        forms.filled(commands.SettingsForm, event.settings)
    return event


def _is_playable(table: Table) -> bool:
    if not (table.solo and table.match and list(table.seats) == [table.owner] == [PLAYER]):
        return False
    if table.quick or table.entered or (table.recorded and not table.recorded.result):
        return False
    try:
        if table.daily and not _is_daily_deal(table.daily):
            return False
        Snapshots(table, {PLAYER}).of(PLAYER, ENGLISH, 0.0)
    except Exception:
        return False
    return True


def _is_daily_deal(which: events.Attempted) -> bool:
    return which.number in NUMBERS and typed_day(which.day) == which.day
