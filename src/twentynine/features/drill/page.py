"""A round of the drill: a deal that bots play, as South sees it, and one question."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypedDict

from twentynine.bots.basic import BasicBot
from twentynine.features.drill.questions import ASKERS, DrillQuestion, Topic
from twentynine.features.rules_form import RulesForm
from twentynine.game import Deal, Phase, Rules, Seat
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.frames import State
from twentynine.tables import events
from twentynine.tables.opening import dealt
from twentynine.tables.reducer import after
from twentynine.tables.settings import Settings
from twentynine.tables.state import Table
from twentynine.tables.view.snapshot import Snapshots
from twentynine.tables.view.transcript import Transcript, transcript
from twentynine.words.language import Language
from twentynine.words.named import named

SEAT = Seat.S
TRICKS = range(2, 7)
_SEEDS = range(2**32)
_MOST_DEALS = 200
_PLAYER = "counter"


@dataclass
class DrillForm(RulesForm):
    """The same form always gives the same round."""

    seed: int = 0
    tricks: int = 3
    """The deal stops after this many, or as soon after as there is something to ask."""
    topic: Topic | None = None


class Drill(TypedDict):
    states: Sequence[State]
    """From the first lead, a move apart."""
    question: DrillQuestion
    transcript: Transcript


def drill(form: DrillForm, language: Language) -> Drill:
    """Raises RefusalError."""
    deal, question = posed(form, language)
    return {
        "states": _states(deal, language),
        "question": question,
        "transcript": transcript(deal.view(SEAT), named(language, (None,) * 4, SEAT)),
    }


def posed(form: DrillForm, language: Language) -> tuple[Deal, DrillQuestion]:
    """The deal where it stops, and what is asked there. Raises RefusalError."""
    for name, allowed in (("seed", _SEEDS), ("tricks", TRICKS)):
        if getattr(form, name) not in allowed:
            raise malformed((name,))
    rules, chance = form.rules(), Random(form.seed)
    ask = ASKERS[form.topic] if form.topic else chance.choice(list(ASKERS.values()))
    for _ in range(_MOST_DEALS):
        for deal in _after_each_trick(rules, chance)[form.tricks - 1 :]:
            if question := ask(deal, deal.view(SEAT), chance, language):
                return deal, question
    raise RefusalError("not-now", N_("No deal with something to count was found. Try another."))


def _after_each_trick(rules: Rules, chance: Random) -> list[Deal]:
    """Of a new deal, while it goes on. A single hand has no trump and no target, so gives none."""
    deal, bot = Deal.shuffled(rules, seed=chance.getrandbits(32)), BasicBot()
    stops: list[Deal] = []
    while deal.turn and len(stops) < TRICKS[-1]:
        view = deal.view(deal.turn)
        if view.soloist:
            break
        if len(view.tricks) > len(stops):
            stops.append(deal)
        deal = deal.apply(bot.choose(view))
    return stops


def _states(deal: Deal, language: Language) -> list[State]:
    """At a table that is never stored."""
    table, snapshots, states = Table("DRILL"), None, []
    log: list[events.Event] = [
        events.Opened(_PLAYER, solo=True),
        events.Configured(Settings(rules=deal.rules).plain),
        events.Sat(_PLAYER, SEAT),
        dealt(deal),
        *(events.Acted(action, by_bot=True) for action in deal.actions),
    ]
    for event in log:
        table = after(table, event, 0.0)
        if not table.match or table.match.deal.view(None).phase is not Phase.PLAY:
            continue
        snapshots = Snapshots(table, {_PLAYER}, snapshots)
        state = snapshots.of(_PLAYER, language, 0.0)
        assert state["view"], "the cards are dealt"
        # The player only watches.
        state["view"] = {**state["view"], "legal_actions": ()}
        state["you"]["can_hint"] = False
        states.append(state)
    return states
