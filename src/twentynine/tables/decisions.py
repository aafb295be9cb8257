"""Who may do what, and when: a command becomes events, or is refused."""

from collections.abc import Set

from twentynine.game import Deal, IllegalAction, Match, NotationError, Seat, View, Word
from twentynine.game.errors import N_
from twentynine.game.outlook import is_settled
from twentynine.game.undo import last_choice
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.tables import commands, events
from twentynine.tables.events import Event
from twentynine.tables.opening import Shuffle, changed_settings, next_deal
from twentynine.tables.questions import QUESTIONS, skipped_single
from twentynine.tables.state import Table

# Counted apart, so that spectators cannot use up the players' share.
MOST_LINES_BY_PLAYERS = 1000
MOST_LINES_BY_SPECTATORS = 200
_PLAYING = commands.Act | commands.Next | commands.Autoplay


def view_for_hint(table: Table, player: str, move: int) -> View:
    """All that the coach is given. Raises RefusalError."""
    match = _match_at(table, player, move)
    _only_if(table.can_hint(player), N_("Hints are off at this table."))
    _check_turn(table, player, match.deal)
    _only_if(match.turn is not None, N_("The game has moved on."))
    return match.view(table.seats[player])


def decide(
    table: Table, player: str, command: commands.Command, present: Set[str], shuffle: Shuffle
) -> list[Event]:
    """Raises RefusalError."""
    _check_kind(table, player, command)
    match command:
        case commands.Act():
            return [_act(table, player, command)]
        case commands.Next():
            return _next(table, player, command.move, present, shuffle)
        case commands.Undo():
            return [_undo(table, player, command)]
        case commands.Autoplay():
            match = _match_at(table, player, table.move)
            may = not command.on or is_settled(match.view(None))
            _only_if(may, N_("The result is not settled yet."))
            return [events.Autoplayed(player, command.on)]
        case commands.Sit() if table.quick:
            _stale_if(table.status == "finished")
            return [events.Left(player)]
        case commands.Sit():
            return _sit(table, player, command)
        case commands.Rename():
            return [_written(table, events.Named(player, command.name))]
        case commands.Chat():
            return [_written(table, events.Said(player, text=command.text))]
        case commands.React():
            return [_written(table, events.Said(player, reaction=command.reaction))]
        case commands.SayPhrase():
            return [_written(table, events.Said(player, phrase=command.phrase))]
        case commands.PickFace():
            return [_written(table, events.Pictured(player, command.face))]
        case commands.Rematch():
            if player != table.host:
                _check_seated(table, player)
            _stale_if(bool(table.earlier) and _has_just_begun(table, player))
            _only_if(table.status == "finished", N_("The match is not over yet."))
            return [_first_deal(table, shuffle)]
    if player != table.host:
        raise RefusalError("not-host", N_("Only the host can do that."))
    _stale_if(_is_done_already(table, command))
    return [_hosted(table, command, shuffle)]


def renaming(table: Table, player: str, name: str) -> list[Event]:
    """What gives a table the player's name as it is now. Raises RefusalError."""
    is_fixed = table.quick or table.entered or (table.is_one_deal and table.status == "finished")
    if is_fixed or table.names.get(player) == name:
        return []
    return [_written(table, events.Named(player, name))]


def _check_kind(table: Table, player: str, command: commands.Command) -> None:
    """Where results are compared or rated, nobody may change the conditions."""
    if table.quick:
        _check_seated(table, player)
        _only_if(player not in table.leavers, N_("You have left this match."))
        is_leaving = isinstance(command, commands.Sit) and command.seat is None
        may = is_leaving or isinstance(command, _PLAYING | commands.React | commands.PickFace)
    elif table.entered:
        may = isinstance(command, _PLAYING | commands.React | commands.PickFace)
    elif isinstance(command, commands.Configure):
        may = not table.is_one_deal or command.settings.given().keys() <= {"pace"}
    else:
        may = not table.is_one_deal or isinstance(command, _PLAYING | commands.Rename)
    _only_if(may, N_("That cannot be done at this kind of table."))


def _is_done_already(table: Table, command: commands.HostCommand) -> bool:
    """Whether the same was just done by somebody else, or in the host's other window."""
    match command:
        case commands.Start():
            return not table.solo and _has_just_begun(table, table.host)
        case commands.Free() | commands.Remove() | commands.Admit() if table.notices:
            last, seat = table.notices[-1], Seat(command.seat)
            if last.seat is not seat or table.waiting_at(seat):
                return False
            if isinstance(command, commands.Admit):
                return last.kind in ("waits", "takes-cards") and last.player in table.seats
            is_barred = last.player in table.removed
            return not table.player_at(seat) and (is_barred or isinstance(command, commands.Free))
    return False


def _has_just_begun(table: Table, player: str) -> bool:
    """Whether this is a match's first deal, and the player has yet to move in it."""
    if table.match is None or table.status != "playing" or table.deals > 1:
        return False
    return all(move.seat is not table.seats.get(player) for move in table.match.deal.history)


def _hosted(table: Table, command: commands.HostCommand, shuffle: Shuffle) -> Event:
    match command:
        case commands.Configure():
            settings = changed_settings(table.settings, command.settings)
            may = table.status in ("lobby", "finished") or settings.rules == table.settings.rules
            _only_if(may, N_("The rules cannot change during a match."))
            return events.Configured(settings.plain)
        case commands.Swap():
            _only_if(table.status != "playing", N_("Players cannot change seats during a deal."))
            return events.Swapped(*command.seats)
        case commands.Free():
            return events.Freed(_guest_at(table, Seat(command.seat)))
        case commands.Remove():
            player = _guest_at(table, Seat(command.seat))
            if player == table.owner:
                raise _no_guest()
            return events.Removed(player)
        case commands.Admit():
            newcomer = table.waiting_at(Seat(command.seat))
            if newcomer is None:
                raise _no_guest()
            return events.Sat(newcomer, command.seat)
        case commands.PinCall():
            _only_if(table.kind == "friends", N_("That cannot be done at this kind of table."))
            pinned = events.Pinned(table.host, command.url)
            # A full chat must not keep a link up.
            return pinned if table.call and not command.url else _written(table, pinned)
        case commands.Start():
            _only_if(table.status == "lobby", N_("The match has already begun."))
            return _first_deal(table, shuffle)


def _guest_at(table: Table, seat: Seat) -> str:
    player = table.player_at(seat) or table.waiting_at(seat)
    if player is None or player == table.host:
        raise _no_guest()
    return player


def _no_guest() -> RefusalError:
    return RefusalError("seat-refused", N_("There is no guest in that seat."))


def _first_deal(table: Table, shuffle: Shuffle) -> Event:
    _only_if(bool(table.seats or table.waiting), N_("Somebody must take a seat first."))
    return next_deal(table, shuffle)


def _act(table: Table, player: str, command: commands.Act) -> Event:
    deal = _match_at(table, player, command.move).deal
    # Checked first, because the reason why an action is illegal tells of the hand to act.
    _check_turn(table, player, deal)
    if command.action not in deal.legal_actions():
        try:
            deal.apply(command.action)
        except IllegalAction as error:
            raise RefusalError.because("illegal", error) from None
        except NotationError as error:
            raise RefusalError.because("malformed", error) from None
    if command.unasked and (command.action != Word.PASS or deal.phase not in QUESTIONS):
        raise malformed(("unasked",))
    return events.Acted(command.action, unasked=command.unasked)


def _undo(table: Table, player: str, command: commands.Undo) -> Event:
    deal = _match_at(table, player, command.move).deal
    if command.to == "single":
        kept = skipped_single(table, player)
    else:
        kept = _last_own_choice(table, deal, player) if table.can_undo(player) else None
    if kept is None:
        raise RefusalError("not-now", N_("There is nothing that you can take back."))
    return events.Undone(kept)


def _last_own_choice(table: Table, deal: Deal, player: str) -> int | None:
    own, seat = table.own_moves, table.seats[player]
    kept = last_choice(deal.rewound(own.stop), seat, own.start)
    while kept is not None and kept in table.unasked:
        kept = last_choice(deal.rewound(kept), seat, own.start)
    return kept


def _written(table: Table, event: events.Personal) -> Event:
    """Text is stored for good, so a match has room for only so much of it."""
    if not table.can_chat(event.player):
        raise RefusalError("not-seated", N_("Only a seated player can do that."))
    by_players, by_spectators = table.lines
    if event.player in table.seats:
        has_room = by_players < MOST_LINES_BY_PLAYERS
    else:
        has_room = by_spectators < MOST_LINES_BY_SPECTATORS
    _only_if(has_room, N_("The chat is full until the next match."))
    return event


def _next(table: Table, player: str, move: int, present: Set[str], shuffle: Shuffle) -> list[Event]:
    _match_at(table, player, move)
    _only_if(table.status == "between", N_("There is no next deal to wait for."))
    still_reading = (table.seats.keys() & present) - table.ready - table.leavers - {player}
    return [events.Readied(player) if still_reading else next_deal(table, shuffle)]


def _sit(table: Table, player: str, command: commands.Sit) -> list[Event]:
    sat: Event = events.Sat(player, command.seat)
    if command.seat is None:
        if player not in table.waiting:
            just_left = any(notice.player == player for notice in table.notices[-1:])
            _stale_if(just_left and player not in table.seats)
            _check_seated(table, player)
        _only_if(not table.solo, N_("A solo table keeps your seat for you."))
    elif command.seat not in (table.seats.get(player), *table.seats_open_to(player)):
        raise RefusalError("seat-refused", N_("You cannot take that seat now."))
    elif table.status == "playing" and player not in table.seen:
        # A newcomer may be a player's second window, so is shown no cards of this deal.
        sat = events.Reserved(player, command.seat)
    if command.name in (None, table.names.get(player)):
        return [sat]
    named = events.Named(player, command.name or "")
    # A full chat must not keep out a newcomer, whose first name is always taken.
    return [_written(table, named) if player in table.names else named, sat]


def _match_at(table: Table, player: str, move: int) -> Match:
    _check_seated(table, player)
    _stale_if(move != table.move)
    if table.match is None:
        raise RefusalError("not-now", N_("No cards have been dealt yet"))
    return table.match


def _check_turn(table: Table, player: str, deal: Deal) -> None:
    if deal.turn and deal.turn is not table.seats[player]:
        raise RefusalError("not-your-turn", N_("It is {seat}'s turn."), seat=deal.turn)


def _check_seated(table: Table, player: str) -> None:
    if player not in table.seats:
        raise RefusalError("not-seated", N_("Only a seated player can do that."))


def _stale_if(is_overtaken: bool) -> None:
    """Clients say nothing of this refusal, since the newer state shows what happened."""
    if is_overtaken:
        raise RefusalError("stale", N_("The game has moved on."))


def _only_if(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise RefusalError("not-now", otherwise)
