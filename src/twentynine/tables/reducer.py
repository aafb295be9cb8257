"""How each event changes a table. No I/O, no clock and no randomness."""

from functools import reduce

from twentynine.game import Deal, Match, Seat
from twentynine.tables import events
from twentynine.tables.chat import Line
from twentynine.tables.erasure import without_words_of
from twentynine.tables.lineups import Lineup, Person, Played, tally
from twentynine.tables.notices import Kind, Notice, with_notice
from twentynine.tables.schedule import with_wait
from twentynine.tables.state import ABSENCES_FOR_CLOCK, MOST_ABSENCES, Step, Table

_STEPS_KEPT = 4
_CHAT_KEPT = 20


def after(table: Table, event: events.Event, at: float) -> Table:
    changed = _changed(table, event)
    if table.number and changed.host != table.host and changed.host not in changed.covered:
        changed = _noticed(changed, "hosts", changed.host)
    if changed.status != "playing" and changed.move != table.move:
        changed = changed.but(endings=(*table.endings, at))
    return with_wait(changed, table.number + 1, at)


def _changed(table: Table, event: events.Event) -> Table:
    match event:
        case events.Acted():
            return _acted(table, event)
        case events.Dealt():
            return _dealt(table, event)
        case events.Undone(kept):
            return _undone(table, kept)
        case events.Opened(owner, solo):
            return table.but(owner=owner, solo=solo)
        case events.Matched():
            return table.but(quick=True)
        case events.Attempted():
            return table.but(daily=event)
        case events.Challenged():
            return table.but(challenge=event)
        case events.PlayedOn():
            return table.but(played_on=True)
        case events.Entered():
            return table.but(entered=event, round_is_on=True)
        case events.RoundEnded():
            return table.but(round_is_on=False)
        case events.Left(player):
            return _left(table, player)
        case events.Erased(player):
            return without_words_of(_gone_for_good(table, player), player)
        case events.Configured(settings):
            changed = table.but(settings=table.settings.changed(settings))
            return _untimed(changed) if table.settings.clock is None else changed
        case events.Named(player, name):
            return _counted(table, player).but(names={**table.names, player: name})
        case events.Sat(player, seat):
            return _sat(table, player, Seat(seat)) if seat else _stood(table, player)
        case events.Reserved(player, seat):
            waiting = {**table.waiting, player: Seat(seat)}
            return _noticed(table.but(waiting=waiting), "waits", player)
        case events.Swapped(first, second):
            other = {Seat(first): Seat(second), Seat(second): Seat(first)}
            return table.but(
                seats={p: other.get(s, s) for p, s in table.seats.items()},
                waiting={p: other.get(s, s) for p, s in table.waiting.items()},
            )
        case events.Freed(player):
            return _unseated(_noticed(table, "freed", player), player)
        case events.Removed(player):
            barred = _noticed(table, "removed", player).but(removed=table.removed | {player})
            return _unseated(barred, player)
        case events.Covered(player, on):
            return _untimed(_covered(table, player, on))
        case events.Autoplayed(player, on):
            return table.but(autoplay=_marked(table.autoplay, player, on))
        case events.Readied(player):
            return table.but(ready=table.ready | {player})
        case events.Said():
            return _said(table, event)
        case events.Pictured(player, face):
            return _counted(table, player).but(faces={**table.faces, player: face})
        case events.Pinned(player, url):
            pinned = _counted(table, player).but(call=event if url else None)
            return _noticed(pinned, "pins", player) if url else pinned


def _marked(players: frozenset[str], player: str, on: bool) -> frozenset[str]:
    return players | {player} if on else players - {player}


def _untimed(table: Table) -> Table:
    """A table that has stood still, with everybody away or no clock, starts its clock afresh."""
    return table.but(timed_since=None) if table.wait is None else table


def _noticed(table: Table, kind: Kind, player: str) -> Table:
    seat = table.seats.get(player) or table.waiting.get(player)
    notice = Notice(table.number + 1, kind, player, table.names.get(player, ""), seat)
    return table.but(notices=with_notice(table.notices, notice))


def _covered(table: Table, player: str, on: bool) -> Table:
    if not on and player in table.missed_turns:
        table = _noticed(table, "covered", player).but(missed_turns=table.missed_turns - {player})
    return table.but(covered=_marked(table.covered, player, on) | table.leavers)


def _left(table: Table, player: str) -> Table:
    if player in table.leavers or player not in table.seats or table.status == "finished":
        return table
    left = table.but(leavers=table.leavers | {player}, covered=table.covered | {player})
    left = left.but(left_after={**table.left_after, player: len(table.lineups)})
    return _noticed(left, "left", player)


def _gone_for_good(table: Table, player: str) -> Table:
    if table.quick:
        return _left(table, player)
    # Covering an owner passes the host's role on.
    return _unseated(table.but(covered=table.covered | {player}), player)


def _sat(table: Table, player: str, seat: Seat) -> Table:
    seated = table.but(
        waiting={other: held for other, held in table.waiting.items() if other != player},
        seats={**table.seats, player: seat},
        seen={**table.seen, player: seat},
    )
    if table.status == "lobby" or player in table.seats:
        return seated
    return _noticed(seated, "takes-cards" if table.status == "playing" else "waits", player)


def _stood(table: Table, player: str) -> Table:
    if player in table.waiting:
        table = _noticed(table, "stops-waiting", player)
    elif table.status == "playing" and player in table.seats:
        table = _noticed(table, "leaves-cards", player)
    return _unseated(table, player)


def _unseated(table: Table, player: str) -> Table:
    # Whoever leaves before their first move has not played this deal.
    moved = {move.seat for move in table.match.deal.history} if table.match else set()
    # Whoever stood in for the host takes their link with them.
    if table.call and table.call.player == player != table.owner:
        table = table.but(call=None)
    return table.but(
        waiting={other: held for other, held in table.waiting.items() if other != player},
        seats={other: held for other, held in table.seats.items() if other != player},
        holders={seat: p for seat, p in table.holders.items() if p != player or seat in moved},
        # An owner who is away stays so without a seat, or the host's role would go back to them.
        covered=table.covered if player == table.owner else table.covered - {player},
        missed_turns=table.missed_turns - {player},
        autoplay=table.autoplay - {player},
    )


def _counted(table: Table, player: str) -> Table:
    is_seated, (seated, watching) = player in table.seats, table.lines
    return table.but(lines=(seated + is_seated, watching + (not is_seated)))


def _said(table: Table, event: events.Said) -> Table:
    counted = _counted(table, event.player)
    player = event.player
    if event == events.Said(player):
        return counted
    line = Line(table.number + 1, table.seats.get(player), table.names.get(player, ""), event)
    return counted.but(chat=(*table.chat, line)[-_CHAT_KEPT:])


def _dealt(table: Table, event: events.Dealt) -> Table:
    if table.match and table.status == "finished":
        earlier = (*table.earlier, Played(table.match, table.lineups))
        table = table.but(earlier=earlier, match=None, lineups=(), deals=0)
        table = table.but(removed=frozenset(), lines=(0, 0))
    start = table.first_score, table.deals_scored_before
    match = table.match or Match(table.settings.rules)._starting_at(*start)
    deal = Deal.from_hands(event.hands, rules=match.rules, dealer=event.dealer)
    if table.challenge:
        table = table.but(recorded=reduce(Deal.apply, table.challenge.actions.split(), deal))
    seats = {**table.seats, **table.waiting}
    table = table.but(
        deals=table.deals + 1,
        seats=seats,
        seen={**table.seen, **seats} if table.entered else seats,
        holders={seat: player for player, seat in seats.items()},
        movers=(),
        unasked=(),
        hurried=(),
        waiting={},
        ready=frozenset(),
        autoplay=frozenset(),
        own_moves=range(0),
        steps=(),
    )
    table = table.but(tally=tally(table.earlier, _lineup(table, deal)))
    return _moved(table, match.with_deal(deal), None)


def _acted(table: Table, event: events.Acted) -> Table:
    assert table.match, "actions follow a deal"
    deal, match = table.match.deal, table.match.apply(event.action)
    if (
        not event.by_bot
        and deal.turn
        and table.seats.get(table.holders.get(deal.turn, "")) is not deal.turn
    ):
        table = _taken_over(table, deal.turn)
    if table.quick and not table.is_alone_with_bots and (player := table.player_at(deal.turn)):
        table = _absence_counted(table, player, event)
    if event.by_bot and (player := table.player_at(deal.turn)):
        table = _moved_for(table, player)
    is_own = not (event.by_bot or event.unasked)
    if table.solo and is_own and (table.own_moves or len(deal.legal_actions()) > 1):
        place = len(deal.history)
        table = table.but(own_moves=range(min(table.own_moves, default=place), place + 1))
    if event.hurried:
        table = table.but(hurried=(*table.hurried, len(deal.history)))
    if event.unasked:
        table = table.but(unasked=(*table.unasked, len(deal.history)))
    mover = table.player_at(deal.turn) if is_own else None
    return _moved(table.but(movers=(*table.movers, mover)), match, deal)


def _absence_counted(table: Table, player: str, event: events.Acted) -> Table:
    before = table.absences.get(player, 0)
    if player in table.autoplay or player in table.leavers or not (event.by_bot or before):
        return table
    count = before + (1 if player in table.covered else ABSENCES_FOR_CLOCK) if event.by_bot else 0
    counted = table.but(absences={**table.absences, player: count})
    return _left(counted, player) if count >= MOST_ABSENCES else counted


def _moved_for(table: Table, player: str) -> Table:
    """A player who did not ask for a bot's move is told of it, at once or on coming back."""
    if player in table.autoplay or player in table.leavers:
        return table
    if player in table.covered:
        return table.but(missed_turns=table.missed_turns | {player})
    is_late = table.wait is not None and table.wait.then == "clock"
    return _noticed(table, "out-of-time", player) if is_late else table


def _taken_over(table: Table, seat: Seat) -> Table:
    """Whoever joins during a deal is credited with it from their first move."""
    player = table.player_at(seat)
    return table.but(holders={**table.holders, seat: player}) if player else table


def _undone(table: Table, kept: int) -> Table:
    assert table.match, "an undo follows a deal"
    # Going back to a question that was not asked can leave the player with no move of their own.
    own_moves = range(table.own_moves.start, kept) if table.own_moves else range(0)
    cleared = table.but(
        own_moves=own_moves,
        movers=table.movers[:kept],
        unasked=tuple(place for place in table.unasked if place < kept),
        hurried=tuple(place for place in table.hurried if place < kept),
        steps=(),
        autoplay=frozenset(),
    )
    return _moved(cleared, table.match.rewound(kept), None, undone=True)


def _moved(table: Table, match: Match, before: Deal | None, *, undone: bool = False) -> Table:
    move = table.move + 1
    steps = (*table.steps, Step(move, before, match, undone))[-_STEPS_KEPT:]
    table = table.but(match=match, move=move, steps=steps, status="playing", timed_since=None)
    if match.turn:
        return table
    lineups = (*table.lineups, _lineup(table, match.deal))
    won = tally((*table.earlier, Played(match, lineups)), lineups[-1])
    if table.is_one_deal or len(lineups) == len(table.boards):
        return table.but(status="finished", lineups=lineups)
    return table.but(status="finished" if match.winner else "between", lineups=lineups, tally=won)


def _lineup(table: Table, deal: Deal) -> Lineup:
    def person(seat: Seat, player: str) -> Person:
        turns = [place for place, move in enumerate(deal.history) if move.seat is seat]
        by_others = tuple(place for place in turns if table.movers[place] != player)
        has_played = len(by_others) < len(turns) if turns else player not in table.covered
        return Person(player, table.names.get(player, ""), by_others, has_played)

    return {seat: person(seat, player) for seat, player in table.holders.items()}
