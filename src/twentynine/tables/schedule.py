"""What is due next at a table, with no word from a player. The host keeps the time."""

from twentynine.game import Action, Card, Deal, View, Word
from twentynine.game.play import Play
from twentynine.protocol.frames import Level
from twentynine.tables import events
from twentynine.tables.events import Event
from twentynine.tables.questions import QUESTIONS
from twentynine.tables.settings import PACES
from twentynine.tables.state import Table, Wait

_SECONDS_AFTER_CLOCK = 1.0
# Long enough to read why a deal is annulled, whatever the bots' pace.
_SECONDS_AFTER_ANNULMENT = 4.0
ONE_DEAL_SEED = 29
"""At a table of one deal the bots have this seed and no time limit, so all are treated alike."""


def with_wait(table: Table, number: int, at: float) -> Table:
    """A table that event `number` has just changed, waiting for whatever is now due."""
    wait, deadline = _awaited(table), table.deadline
    # Once a clock has run out, only a move stops what follows from it.
    if wait == table.wait or (wait and deadline is not None and deadline <= at):
        return table.but(number=number)
    since = table.timed_since
    if wait and wait.then != "bot" and since is None:
        since = at
    return table.but(number=number, wait=wait, wait_number=number, timed_since=since)


def seconds_until_due(table: Table, now: float) -> float:
    """A bot's turn is due at once, so that it thinks during its pace and not after it."""
    return 0.0 if table.deadline is None else max(0.0, table.deadline - now)


def seconds_for_bot(table: Table, late: float) -> float:
    """How long from now a bot's move lands by the pace, if it fell due `late` seconds ago."""
    pace = table.wait.seconds if table.wait and table.wait.then == "bot" else _SECONDS_AFTER_CLOCK
    return max(pace - late, 0.0)


def _awaited(table: Table) -> Wait | None:
    # With every player away, the bots stop rather than finish the match without them.
    # A quick match among people goes on, since leaving it must not escape its result.
    is_alone = table.solo or table.is_alone_with_bots
    # The rest of a tournament's round waits for a table where bots stand in for everybody.
    is_all_bots = table.entered and not table.seats
    must_go_on = table.waiting or (table.quick and not is_alone) or is_all_bots
    deserted = table.covered.issuperset(table.seats) and not must_go_on
    if table.match is None or table.status == "finished" or deserted:
        return None
    if table.status == "between":
        if is_all_bots or ((result := table.match.deal.result) and result.annulled):
            seconds = min(_SECONDS_AFTER_ANNULMENT, table.seconds_between_deals)
            return Wait("deal", seconds, table.move)
        return None if is_alone else Wait("deal", table.seconds_between_deals, table.move)
    player = table.player_at(table.match.turn)
    if player is None or player in table.covered or player in table.autoplay:
        return Wait("bot", _pauses_in(table.match.deal) * PACES[table.settings.pace], table.move)
    if table.settings.clock and not is_alone:
        return Wait("clock", table.settings.clock, table.move)
    return None


def view_for_bot(table: Table) -> View:
    """All that the bot which moves now is given."""
    assert table.match, "only a deal has turns"
    return table.match.view(table.match.turn)


def recorded_move(table: Table) -> Action | None:
    """In a challenge, the others repeat their moves until the player chooses differently."""
    if not (table.recorded and table.match):
        return None
    made, recorded = table.match.deal.actions, table.recorded.actions
    is_repeat = len(made) < len(recorded) and recorded[: len(made)] == made
    return recorded[len(made)] if is_repeat else None


def level_for_bot(table: Table) -> Level:
    """Of the bot which moves now. One that plays beside a person, or for one, is a partner."""
    if table.leavers and table.leavers.issuperset(table.seats):
        # Everybody has lost already, so a search would be wasted.
        return "basic"
    turn, settings = table.match.turn if table.match else None, table.settings
    is_partner = any(turn in (seat, seat.partner) for seat in table.seats.values())
    return settings.partner_level if is_partner and settings.partner_level else settings.level


def gone(table: Table, player: str) -> list[Event]:
    """What follows when a player has been away for some time."""
    # In a tournament a latecomer waits on its page, since they may not watch the table.
    stops_waiting = player in table.waiting and not table.entered
    made: list[Event] = [events.Sat(player, None)] if stops_waiting else []
    is_missed = player in table.seats or player == table.owner
    if is_missed and not table.solo and player not in table.covered:
        made.append(events.Covered(player, on=True))
    return made


def returned(table: Table, player: str) -> list[Event]:
    return [events.Covered(player, on=False)] if player in table.covered - table.leavers else []


def _pauses_in(deal: Deal) -> int:
    """How many times its pace a bot waits. It follows only from what everybody has seen."""
    if deal.phase in QUESTIONS:
        # These are nearly always passes, which nobody needs time to take in. A raise does need it.
        return int(deal.history[-1].action in (Word.DOUBLE, Word.REDOUBLE, Word.SET))
    return 2 if _needs_a_look(deal) else 1


def _needs_a_look(deal: Deal) -> bool:
    """Whether cards have just been dealt or a trick is just complete."""
    if not deal.history or not isinstance(deal.history[-1].action, Card):
        return not deal.history
    # A view would say the same, but making one takes a third of the time of replaying a log.
    return isinstance(deal._stage, Play) and not deal._stage.cards
