"""A deal as one player remembers it: their own cards, and what was said and played.

It is a list of items in the order that the player learnt them: the dealer, four cards, the
actions so far, and the other four cards once they are dealt. The player always sits South.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from twentynine.game import Card, IllegalAction, Move, Rules, Seat, TrumpCall, View, Word
from twentynine.game.actions import SEVENTH, SUIT_CALLS, as_action
from twentynine.game.cards import PACK, Cards
from twentynine.game.contract import Calling, SingleOffer
from twentynine.game.dealing import BIDDING_CARDS, HAND_SIZE, Table
from twentynine.game.play import Play
from twentynine.game.seats import SEATS
from twentynine.game.sight import public_view, seats_view
from twentynine.game.stages import Stage, first_stage, next_stage

PLAYER = Seat.S
SEVENTH_PLACE = 6
SECRET = "secret"
"""The item for another seat's trump call. It is left out where there is no seventh card."""

Wanted = Literal["first-four", "own-seventh", "second-four", "call", "trump", "seventh", "action"]
"""What the next item is. `trump` and `seventh` are what a reveal showed of another's call."""


class Entry(NamedTuple):
    """Follows whose turn it is with stand-in hands, so it does not check that an action is legal.

    `_fitting.fitted_deal` does.
    """

    rules: Rules
    table: Table
    stage: Stage
    history: tuple[Move, ...] = ()
    """Another seat's call is None until it is revealed."""
    cards: Cards = ()
    """The player's own, in the order given."""
    seventh: Card | None = None
    """The bidder's seventh card, if it was called and the player has seen it."""

    @classmethod
    def begun(cls, rules: Rules, dealer: Seat) -> "Entry":
        table = Table(rules.replace(redeals=()), dealer, _stand_ins(PACK[0]))
        return cls(rules, table, first_stage(table))

    @classmethod
    def of(cls, rules: Rules, items: Iterable[str]) -> "Entry":
        """Raises NotationError or IllegalAction, though not for every impossible item."""
        dealer, *rest = items
        entry = cls.begun(rules, Seat(dealer))
        for item in rest:
            entry = entry.after(item)
        return entry

    @property
    def wanted(self) -> Wanted:
        stage = self.stage
        if len(self.cards) < BIDDING_CARDS:
            return "first-four"
        if isinstance(stage, Calling) and stage.turn is not PLAYER:
            return "call"
        if isinstance(stage, SingleOffer | Play) and len(self.cards) < HAND_SIZE:
            is_own = stage.contract.bidder is PLAYER and stage.contract.call is SEVENTH
            return "own-seventh" if is_own and not self.seventh else "second-four"
        if isinstance(stage, Play) and stage.reveal:
            if stage.contract.call is SEVENTH and not self.seventh:
                return "seventh"
            if Move(stage.contract.bidder, None) in self.history:
                return "trump"
        return "action"

    def after(self, item: str) -> "Entry":
        match self.wanted:
            case "first-four" | "second-four":
                return self._replace(cards=(*self.cards, Card(item)))
            case "own-seventh":
                return self._with_seventh(Card(item))._replace(cards=(*self.cards, Card(item)))
            case "call" if item in (SECRET, SEVENTH):
                return self._moved(None if item == SECRET else item)
            case "seventh":
                return self._with_seventh(Card(item))._revealed(SEVENTH)
            case "trump" if item != SEVENTH:
                return self._revealed(TrumpCall(item))
            case "call" | "trump":
                raise IllegalAction("call-not-played")
        entry = self._moved(item)
        has_no_choice = entry.wanted == "call" and not self.rules.seventh_card
        return entry.after(SECRET) if has_no_choice else entry

    def outline(self) -> View:
        """Enough of the player's view for `Deductions`. Its hands and their sizes are stand-ins."""
        table, stage, history = self.table, self.stage, self.history
        view = seats_view(
            PLAYER, public_view(table, stage, history, (0, 0)), table, stage, history, ()
        )
        is_known = self.wanted in ("action", "call")
        return replace(
            view,
            dealt={PLAYER: self.cards},
            trump=view.trump if is_known else None,
            seventh_card=view.seventh_card and self.seventh,
        )

    def _moved(self, item: str | None) -> "Entry":
        action = None if item is None else as_action(item)
        if self.stage.turn is None:
            raise self.stage.refusal(Word.PASS, self.table)
        stage = next_stage(self.stage, action or SUIT_CALLS[0], self.table)
        return self._replace(stage=stage, history=(*self.history, Move(self.stage.turn, action)))

    def _with_seventh(self, card: Card) -> "Entry":
        return self._replace(table=self.table._replace(hands=_stand_ins(card)), seventh=card)

    def _revealed(self, call: TrumpCall) -> "Entry":
        """Takes the reveal again, now that it is known what it showed."""
        assert isinstance(self.stage, Play), "only the card play has a reveal"
        play = self.stage._replace(contract=self.stage.contract._replace(call=call))
        history = tuple(Move(seat, action or call) for seat, action in self.history)
        return self._replace(stage=play.after(Word.REVEAL, self.table), history=history)


def _stand_ins(card: Card) -> dict[Seat, Cards]:
    return dict.fromkeys(SEATS, (card,) * HAND_SIZE)


def items_for(view: View) -> list[str]:
    """The entry that gives South's view of an unfinished deal, unless a secret call is awaited."""
    cards, is_bidder = list(view.dealt[PLAYER]), view.bidder is PLAYER
    if is_bidder and view.call is SEVENTH and len(cards) == HAND_SIZE:
        cards.insert(BIDDING_CARDS, cards.pop(SEVENTH_PLACE))
    items, entry = [str(view.dealer)], Entry.begun(view.rules, view.dealer)
    while True:
        wanted, done = entry.wanted, len(entry.history)
        if wanted in ("first-four", "own-seventh", "second-four"):
            item = str(cards[len(entry.cards)])
        elif wanted in ("trump", "seventh"):
            item = str(view.seventh_card or view.call)
        elif done == len(view.history):
            return items
        elif wanted == "call" and view.call is not SEVENTH:
            item = SECRET
        else:
            item = str(view.history[done].action)
        items.append(item)
        entry = entry.after(item)
