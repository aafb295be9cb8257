"""A table as one viewer may know it. Cards come only by way of that viewer's `View`."""

from collections.abc import Mapping, Set

from twentynine.bots.levels import CAN_SEARCH
from twentynine.game import Seat
from twentynine.game.seats import SEATS
from twentynine.protocol.frames import (
    ChatLine,
    DealLine,
    Notes,
    Sitter,
    State,
    Summary,
    TableFacts,
    View,
    VoiceCall,
    You,
)
from twentynine.tables.call_link import host_of
from twentynine.tables.chat import chat_in
from twentynine.tables.history import check_may_watch
from twentynine.tables.lineups import names_in, seats_in
from twentynine.tables.notices import worded
from twentynine.tables.questions import is_skippable, skipped_single
from twentynine.tables.state import Table
from twentynine.tables.view.comparison import comparison
from twentynine.tables.view.match_summary import deal_lines, summarized
from twentynine.tables.view.notes import auction_of, public_notes, seats_notes
from twentynine.tables.view.views import public_view, seats_view
from twentynine.words.language import Language
from twentynine.words.named import bot_names, named

# What a move changes in the middle of a deal. The seats and each player's rights show none of it.
_PLAY = dict.fromkeys(["number", "move", "match", "movers", "hurried", "steps"])


class Snapshots:
    """Every viewer's snapshot of one state of a table. What they share is worked out once."""

    def __init__(self, table: Table, present: Set[str], earlier: "Snapshots | None" = None) -> None:
        """Parts of the `earlier` ones are kept where they still hold, which most moves allow."""
        self._table, self._apart_from_play = table, (vars(table) | _PLAY, present)
        self._notes: dict[Language, Notes] = {}
        if earlier and earlier._apart_from_play == self._apart_from_play:
            self._facts: TableFacts = earlier._facts
            self._players: dict[str, You] = earlier._players
            self._names: tuple[str | None, ...] = earlier._names
        else:
            self._facts = _facts(table, present)
            self._players = {player: _you(table, player) for player in table.seats}
            self._names = tuple((self._facts["played_by"] or table.seat_names).values())
        self._lines: dict[Language, tuple[DealLine, ...]] = (
            earlier._lines.copy() if earlier and _is_same_sheet(earlier._table, table) else {}
        )
        self._chat: dict[Language, tuple[ChatLine, ...]] = (
            earlier._chat if earlier and earlier._table.chat is table.chat else {}
        )
        if table.match:
            self._deal, self._public = table.match.deal, table.match.view(None)
            self._view, self._auction = public_view(self._public), auction_of(self._public)

    def of(self, player: str, language: Language, now: float, *, is_live: bool = False) -> State:
        """Bots have names only at a live table. A lesson or a puzzle speaks of compass points."""
        table = self._table
        check_may_watch(table, player)
        you = self._players.get(player) or _you(table, player)
        bots = bot_names(language, self._names) if is_live else {}
        own, onlookers = self._named(you, language, bots)
        view, notes = self._cards(you["seat"], own, onlookers) if table.match else (None, None)
        if view and player in table.leavers:
            view = {**view, "legal_actions": ()}
        if table.unasked:
            you = {**you, "can_reopen_single": skipped_single(table, player) is not None}
        if language not in self._chat:
            self._chat[language] = chat_in(table.chat, language)
        state: State = {
            "type": "state",
            "move": table.move,
            "now": now,
            "table": self._facts,
            "you": you,
            "view": view,
            "notes": notes,
            "chat": self._chat[language],
            "notices": worded(table.notices, player, language) if table.notices else (),
            "summary": self._summary(language, own),
            "bot_names": bots,
            "call": _call(table) if you["can_chat"] else None,
        }
        if table.recorded:
            state["comparison"] = comparison(table, language)
        return state

    def language_of(self, player: str, language: Language) -> Language:
        """That of the player's snapshots, which calls each seat by its player's name."""
        you = self._players.get(player) or _you(self._table, player)
        return self._named(you, language, bot_names(language, self._names))[0]

    def _named(
        self, you: You, language: Language, bots: Mapping[Seat, str]
    ) -> tuple[Language, Language]:
        """The viewer's language and the onlookers'. A finished deal is told of who played it."""
        seat = you["played"] if self._facts["played_by"] else you["seat"]
        sitters = zip(SEATS, self._names, strict=True)
        names = tuple([bots.get(each) if name is None else name for each, name in sitters])
        return named(language, names, seat), named(language, names, None)

    def _cards(self, seat: Seat | None, own: Language, onlookers: Language) -> tuple[View, Notes]:
        steps = self._table.steps
        if onlookers not in self._notes:
            self._notes[onlookers] = public_notes(self._public, self._auction, steps, onlookers)
        view = self._deal._seats_view(seat, self._public) if seat else self._public
        notes = seats_notes(view, self._notes[onlookers], steps, own, onlookers)
        if is_skippable(self._table, view):
            notes = {**notes, "skippable": True}
        # Only a bot with a choice can be hurried, so saying so sooner would tell of its cards.
        if self._table.hurried and view.result and not view.result.annulled:
            line = own.say("A bot was short of time in this deal, and played below its level.")
            notes = {**notes, "outcome": [*notes["outcome"], line]}
        return seats_view(view, self._view) if seat else self._view, notes

    def _summary(self, language: Language, own: Language) -> Summary | None:
        if self._table.match is None:
            return None
        known = self._lines.get(language, ())
        lines = self._lines[language] = deal_lines(self._table, known, language)
        return summarized(
            self._table.match,
            self._public,
            lines,
            self._auction,
            own,
            has_boards=bool(self._table.boards),
        )


def _is_same_sheet(before: Table, now: Table) -> bool:
    """A finished deal's line holds for the rest of the match, unless a name in it is erased."""
    is_same_match = before.earlier is now.earlier and before.erased is now.erased
    return is_same_match and len(before.lineups) <= len(now.lineups)


def _facts(table: Table, present: Set[str]) -> TableFacts:
    lineup, is_won = table.last_lineup, table.status == "finished" and not table.is_one_deal
    facts: TableFacts = {
        "code": table.code,
        "solo": table.solo,
        "kind": table.kind,
        "rated": table.is_rated,
        "daily": {"day": table.daily.day, "number": table.daily.number} if table.daily else None,
        "status": table.status,
        "match": table.match_number,
        "deal": table.deals,
        "settings": table.settings.plain,
        "seats": {seat: _seat(table, seat, present) for seat in SEATS},
        "spectators": len(present - table.seats.keys()),
        "tally": table.tally,
        "winner": table.match.winner if table.match and is_won else None,
        "deadline": table.deadline,
        "played_by": None if lineup is None else names_in(lineup),
    }
    if entry := table.entered:
        boards, is_on = len(entry.boards), table.round_is_on
        facts["club"] = {"tournament": entry.tournament, "boards": boards, "is_on": is_on}
    return facts


def _you(table: Table, player: str) -> You:
    lineup = table.last_lineup
    return {
        "seat": table.seats.get(player),
        "name": table.names.get(player, ""),
        "host": player == table.host,
        "face": table.faces.get(player),
        "can_undo": table.can_undo(player),
        "can_reopen_single": False,
        "can_sit": table.seats_open_to(player),
        "can_hint": CAN_SEARCH and table.can_hint(player),
        "waiting_for": table.waiting.get(player),
        "played": seats_in(lineup).get(player) if lineup else None,
        "can_chat": table.can_chat(player),
        "clocks_left": table.clocks_left(player),
    }


def _call(table: Table) -> VoiceCall | None:
    url = table.call.url if table.call and table.kind == "friends" else None
    return {"url": url, "host": host_of(url)} if url else None


def _seat(table: Table, seat: Seat, present: Set[str]) -> Sitter:
    player = table.player_at(seat)
    newcomer = table.waiting_at(seat) if table.waiting else None
    return {
        "name": table.names.get(player, "") if player else None,
        "face": table.faces.get(player) if player else None,
        "bot": player is None,
        "host": player == table.host,
        "owner": player == table.owner,
        "present": player is None or player in present,
        "covered": player in table.covered,
        "autoplay": player in table.autoplay,
        "ready": player in table.ready,
        "waiting": table.names.get(newcomer, "") if newcomer else None,
        "left": player in table.leavers,
    }
