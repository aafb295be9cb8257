"""Who may do what, and when: a command becomes events, or is refused."""

from collections.abc import Set

from twentynine.game import Deal, IllegalAction, Match, NotationError, RulesError, Seat
from twentynine.game._errors import N_
from twentynine.server import _events as events
from twentynine.server import _messages as messages
from twentynine.server._errors import RefusalError
from twentynine.server._events import Event
from twentynine.server._outlook import is_settled
from twentynine.server._settings import Settings
from twentynine.server._table import Table


def opening(host: str, form: messages.NewTable) -> list[Event]:
    settings = _settings(Settings(), form.settings)
    seated: list[Event] = [
        events.Opened(host, form.solo),
        events.Configured(settings.plain),
        events.Named(host, form.name or ""),
        events.Sat(host, Seat.S),
    ]
    return [*seated, _dealt(Deal.shuffled(rules=settings.rules))] if form.solo else seated


def next_deal(table: Table) -> events.Dealt:
    dealer = table.match.next_dealer if table.match else None
    return _dealt(Deal.shuffled(rules=table.settings.rules, dealer=dealer))


def decide(table: Table, player: str, command: messages.Command, present: Set[str]) -> list[Event]:
    """Raises RefusalError."""
    match command:
        case messages.Act():
            return [_act(table, player, command)]
        case messages.Next():
            return _next(table, player, command.move, present)
        case messages.Undo():
            _match_at(table, player, command.move)
            _only_if(table.can_undo(player), N_("There is nothing that you can take back."))
            return [events.Undone(table.choices[-1])]
        case messages.Autoplay():
            match = _match_at(table, player, table.move)
            may = not command.on or is_settled(match.view(None))
            _only_if(may, N_("The result is not settled yet."))
            return [events.Autoplayed(player, command.on)]
        case messages.Sit():
            return _sit(table, player, command)
        case messages.Rename():
            return [events.Named(player, command.name)]
        case messages.Chat():
            if not command.text:
                raise messages.malformed(("text",))
            return [events.Said(player, text=command.text)]
        case messages.React():
            return [events.Said(player, reaction=command.reaction)]
        case messages.Rematch():
            if player != table.host:
                _check_seated(table, player)
            _only_if(table.status == "finished", N_("The match is not over yet."))
            return [_first_deal(table)]
    if player != table.host:
        raise RefusalError("not-host", N_("Only the host can do that."))
    return [_hosted(table, command)]


def _hosted(table: Table, command: messages.HostCommand) -> Event:
    match command:
        case messages.Configure():
            settings = _settings(table.settings, command.settings)
            may = table.status in ("lobby", "finished") or settings.rules == table.settings.rules
            _only_if(may, N_("The rules cannot change during a match."))
            return events.Configured(settings.plain)
        case messages.Swap():
            _only_if(table.status != "playing", N_("Players cannot change seats during a deal."))
            return events.Swapped(*command.seats)
        case messages.Remove():
            player = table.player_at(Seat(command.seat))
            if player is None or player == table.host:
                raise RefusalError("seat-refused", N_("There is no guest in that seat."))
            return events.Removed(player)
        case messages.Start():
            _only_if(table.status == "lobby", N_("The match has already begun."))
            return _first_deal(table)


def _first_deal(table: Table) -> Event:
    _only_if(bool(table.seats), N_("Somebody must take a seat first."))
    return next_deal(table)


def _act(table: Table, player: str, command: messages.Act) -> Event:
    deal = _match_at(table, player, command.move).deal
    if deal.turn and deal.turn is not table.seats[player]:
        # Checked first, because the reason why an action is illegal tells of the hand to act.
        raise RefusalError("not-your-turn", N_("It is {seat}'s turn."), seat=deal.turn)
    if command.action not in deal.legal_actions():
        try:
            deal.apply(command.action)
        except IllegalAction as error:
            raise RefusalError.because("illegal", error) from None
        except NotationError as error:
            raise RefusalError.because("malformed", error) from None
    return events.Acted(command.action)


def _next(table: Table, player: str, move: int, present: Set[str]) -> list[Event]:
    _match_at(table, player, move)
    _only_if(table.status == "between", N_("There is no next deal to wait for."))
    still_reading = (table.seats.keys() & present) - table.ready - {player}
    return [events.Readied(player) if still_reading else next_deal(table)]


def _sit(table: Table, player: str, command: messages.Sit) -> list[Event]:
    if command.seat is None:
        _check_seated(table, player)
        _only_if(not table.solo, N_("A solo table keeps your seat for you."))
    elif command.seat not in (table.seats.get(player), *table.seats_open_to(player)):
        raise RefusalError("seat-refused", N_("You cannot take that seat now."))
    sat = events.Sat(player, command.seat)
    return [sat] if command.name is None else [events.Named(player, command.name), sat]


def _match_at(table: Table, player: str, move: int) -> Match:
    _check_seated(table, player)
    if move != table.move:
        raise RefusalError("stale", N_("The game has moved on."))
    if table.match is None:
        raise RefusalError("not-now", N_("No cards have been dealt yet"))
    return table.match


def _check_seated(table: Table, player: str) -> None:
    if player not in table.seats:
        raise RefusalError("not-seated", N_("Only a seated player can do that."))


def _only_if(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise RefusalError("not-now", otherwise)


def _settings(settings: Settings, form: messages.SettingsForm) -> Settings:
    try:
        return settings.changed(form.given())
    except RulesError as error:
        raise RefusalError.because("malformed", error) from None


def _dealt(deal: Deal) -> events.Dealt:
    return events.Dealt(deal.dealer, {seat: " ".join(hand) for seat, hand in deal.dealt.items()})
