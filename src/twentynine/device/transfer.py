"""Everything on a device as one file, and that file added to another device.

It holds what cannot be worked out again: the logs, what was removed, and what was reviewed.
The page keeps the score sheets and the progress in puzzles, so it hands them in for an export
and gets them from an import.
Every log is played through, which is slow, so both ways yield None between tables.
"""

import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from twentynine.device import forms, lists, storage
from twentynine.device.logs import CODE_LENGTH, PLAYER, PREFIX, appended, new_code, read_back
from twentynine.device.reviews import review_row
from twentynine.device.storage import Change, Row
from twentynine.game._errors import N_
from twentynine.tables import Event, RefusalError, Snapshots, Table, after, commands, events
from twentynine.tables.codes import CODE_LETTERS
from twentynine.tables.protocol import SeatName
from twentynine.tables.replay import DamagedLogError
from twentynine.tables.review import finished_in
from twentynine.words._language import ENGLISH

FORMAT, VERSION = "twentynine-games", 1
# More than a thousand matches.
MOST_MEGABYTES = 64

_CODE = re.compile(f"{PREFIX}[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_KINDS = {kind.__name__: kind for kind in get_args(Event)}
# The year 5000 or so. A list's cursor has no room for much later times.
_LAST_TIME = 1e11


@dataclass
class _SavedTable:
    code: str
    events: list[tuple[str, dict[str, Any], float]]
    removed: list[int]


@dataclass
class _SavedReview:
    record: str
    deal: int


@dataclass
class _SavedSheet:
    started: int
    preset: str
    options: dict[str, bool | int | str | list[str]]
    names: tuple[str, str, str, str]
    dealer: SeatName
    lines: list[commands.ScoreLine]
    draft: commands.ScoreLine

    def __post_init__(self) -> None:
        if not 0 <= self.started < 1000 * _LAST_TIME:
            raise _damaged()


@dataclass
class _SavedMistake:
    id: str
    record: str
    move: int
    due: int


@dataclass
class _SavedProgress:
    version: Literal[1]
    level: float
    answers: int
    solved: dict[str, bool]
    mistakes: list[_SavedMistake]


@dataclass
class _File:
    tables: list[Any]
    reviews: list[Any]
    sheets: list[Any] = field(default_factory=list)
    puzzles: Any = None

    def __post_init__(self) -> None:
        for sheet in self.sheets:
            forms.filled(_SavedSheet, sheet)
        if self.puzzles is not None:
            forms.filled(_SavedProgress, self.puzzles)


class _Log(NamedTuple):
    code: str
    opened: float
    """A table keeps this time on every device, even where it has had to take another code."""
    events: list[tuple[str, Any]]


class Imported(NamedTuple):
    codes: list[str]
    """Of the tables that are new, or longer than they were."""
    reviews: int
    sheets: list[Any]
    """All of the file's."""
    puzzles: Any
    """The file's progress in puzzles, or None."""


class Exported(NamedTuple):
    text: str
    cut_short: int
    """How many damaged tables it holds only the start of."""
    left_out: int


async def exporting(sheets: list[Any], puzzles: Any = None) -> AsyncIterator[Exported | None]:
    """A log stops before any damage, or no device would import it."""
    removed = await lists.removed()
    tables, cut_short, left_out = [], 0, 0
    for code, rows in (await _stored()).items():
        table, sound = _sound_part(code, rows)
        if table.match:
            timed = [(row["kind"], json.loads(row["data"]), row["at"]) for row in sound]
            hidden = [n for n in range(1, table.match_number + 1) if (code, n) in removed]
            tables.append({"code": code, "events": timed, "removed": hidden})
            cut_short += len(sound) < len(rows)
        else:
            left_out += len(sound) < len(rows)
        yield None
    reviews = [{"record": r["record"], "deal": r["deal"]} for r in await storage.read("reviews")]
    whole = {"format": FORMAT, "version": VERSION, "tables": tables, "reviews": reviews}
    if sheets:
        whole["sheets"] = sheets
    if puzzles:
        whole["puzzles"] = puzzles
    yield Exported(forms.written(whole) + "\n", cut_short, left_out)


async def importing(size: int) -> AsyncIterator[Imported | None]:
    """Add all of the file, or nothing. Raises RefusalError."""
    if size > MOST_MEGABYTES * 2**20:
        pattern = N_("That file is larger than {size} MB, so it cannot be imported.")
        raise RefusalError("bad-file", pattern, size=MOST_MEGABYTES)
    file = _opened(await storage.ask("file"))
    reviews = {}
    for review in map(_review_in, file.reviews):
        reviews[review["id"]] = review
        yield None
    while True:
        stored = await _stored()
        held = {code: _log_of(code, rows) for code, rows in stored.items()}
        changes: list[Change] = []
        for table in file.tables:
            changes += _merged(table, held, stored)
            yield None
        codes = {row["code"] for _, _, row in changes if isinstance(row, dict)}
        new = reviews.keys() - {row["id"] for row in await storage.read("reviews")}
        changes += [("put", "reviews", reviews[key]) for key in new]
        # It fails only if a move has meanwhile been made at one of these tables.
        if await storage.write(changes):
            yield Imported(sorted(codes), len(new), file.sheets, file.puzzles)
            return


async def _stored() -> dict[str, list[Row]]:
    tables = defaultdict(list)
    for row in await storage.read("events"):
        tables[row["code"]].append(row)
    return tables


def _sound_part(code: str, rows: list[Row]) -> tuple[Table, list[Row]]:
    """The rows before the first damaged one, and the table that they make."""
    table = read_back(Table(code), rows)
    if isinstance(table, DamagedLogError):
        return _sound_part(code, rows[: table.number - 1])
    return table, rows


def _opens(code: str, rows: list[Row]) -> bool:
    return not isinstance(read_back(Table(code), rows), DamagedLogError)


def _log_of(code: str, rows: list[Row]) -> _Log | None:
    """None if rows are missing or cannot be read."""
    try:
        log = _Log(code, rows[0]["at"], [(row["kind"], json.loads(row["data"])) for row in rows])
    except (KeyError, TypeError, ValueError):
        return None
    return log if rows[-1]["number"] == len(rows) else None


def _opened(text: str | None) -> _File:
    """`text` is None if the file is not UTF-8."""
    foreign = RefusalError("bad-file", N_("That file is not an export of Twenty-Nine games."))
    try:
        value = forms.parsed(text or "")
    except RefusalError:
        raise (_damaged() if text and f'"{FORMAT}"' in text[:200] else foreign) from None
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise foreign
    version = value.get("version")
    if type(version) is not int or version < 1:
        raise _damaged()
    if version > VERSION:
        pattern = N_("That file comes from a newer version of this app. Update this one first.")
        raise RefusalError("bad-file", pattern)
    try:
        return forms.filled(_File, value)
    except RefusalError:
        raise _damaged() from None


def _review_in(value: object) -> Row:
    try:
        saved = forms.filled(_SavedReview, value)
        return review_row(finished_in(saved.record), saved.deal)
    except RefusalError:
        raise _damaged() from None


def _merged(
    value: object, held: dict[str, _Log | None], stored: dict[str, list[Row]]
) -> list[Change]:
    """What to store for one table of a file. It is noted in `held`."""
    try:
        saved = forms.filled(_SavedTable, value)
    except RefusalError:
        raise _damaged() from None
    if not saved.events or not _CODE.fullmatch(saved.code):
        raise _damaged()
    log = _Log(saved.code, saved.events[0][2], [(kind, data) for kind, data, _ in saved.events])
    copies = [other for other in held.values() if other and other.opened == log.opened]
    # A copy that cannot be opened must not keep out one that can.
    copies = [other for other in copies if _opens(other.code, stored.get(other.code, []))]
    if any(_begins(other, log) for other in copies):
        return []
    if shorter := [other for other in copies if _begins(log, other)]:
        longest = max(shorter, key=lambda other: len(other.events))
        code, known = longest.code, len(longest.events)
    else:
        code, known = saved.code, 0
        while code in held:
            code = new_code()
    held[code] = log._replace(code=code)
    try:
        return _changes(saved, code, known)
    except Exception:
        # A damaged event can hold anything, and so can fail in any way.
        raise _damaged() from None


def _begins(log: _Log, start: _Log) -> bool:
    return log.events[: len(start.events)] == start.events


def _changes(saved: _SavedTable, code: str, known: int) -> list[Change]:
    """Plays the whole log through, and stores what follows its first `known` events."""
    timed = [(_event(kind, data, at), at) for kind, data, at in saved.events]
    table = Table(code)
    for event, at in timed[:known]:
        table = after(table, event, at)
    # As after any command, a table that was removed here and has since been played comes back.
    table, changes = appended(table, timed[known:], "imported")
    if not (table.solo and table.match and list(table.seats) == [table.owner] == [PLAYER]):
        raise _damaged()
    if table.quick or table.daily or (table.recorded and not table.recorded.result):
        raise _damaged()
    Snapshots(table, {PLAYER}).of(PLAYER, ENGLISH, 0.0)
    for match in () if known else saved.removed:
        if not 1 <= match <= table.match_number:
            raise _damaged()
        is_over = match < table.match_number or table.status == "finished"
        changes.append(lists.removal(code, match, None if is_over else table.number))
    return changes


def _event(kind: str, data: dict[str, Any], at: float) -> Event:
    event: Event = forms.filled(_KINDS[kind], data)
    if isinstance(event, events.Configured):
        forms.filled(commands.SettingsForm, event.settings)
    # Nobody is ever away from a solo table, so a bot would play for them for good.
    if isinstance(event, events.Covered) or not 1 <= at < _LAST_TIME:
        raise _damaged()
    return event


def _damaged() -> RefusalError:
    return RefusalError("bad-file", N_("That file is damaged, so nothing was imported."))
