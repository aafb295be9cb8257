"""Between the auction and the first lead: the trump call, the stake and the single hand."""

from typing import NamedTuple

from twentynine.game import actions
from twentynine.game.actions import Action, TrumpCall, Word
from twentynine.game.cards import PACK, SUITS, Cards, Suit, of_suit
from twentynine.game.dealing import Table
from twentynine.game.refusals import IllegalAction
from twentynine.game.rules import Rules
from twentynine.game.seats import Seat

STAKE_AFTER = {Word.DOUBLE: 2, Word.REDOUBLE: 4, Word.SET: 6}
_WORD_AT_STAKE = {1: Word.DOUBLE, 2: Word.REDOUBLE, 4: Word.SET}


class Contract(NamedTuple):
    """What the deal is played for, as far as it is settled."""

    bidder: Seat
    bid: int
    call: TrumpCall | None = None
    stake: int = 1
    soloist: Seat | None = None

    def trump(self, table: Table) -> Suit | None:
        if self.call is None or self.soloist:
            return None
        return table.seventh_card(self.bidder).suit if self.call.seventh else self.call.suit


def trump_calls(rules: Rules) -> tuple[TrumpCall, ...]:
    calls = list(actions.SUIT_CALLS)
    if rules.seventh_card:
        calls.append(actions.SEVENTH)
    if rules.no_trump:
        calls.append(actions.NO_TRUMP)
    if rules.reverse == "no-trump":
        calls.append(actions.REVERSE_NO_TRUMP)
    if rules.reverse == "with-trump":
        calls.extend(actions.REVERSE_SUIT_CALLS)
    return tuple(calls)


class Calling(NamedTuple):
    """The bidder chooses the trump."""

    contract: Contract
    turn: Seat

    def legal_actions(self, table: Table) -> tuple[Action, ...]:
        return trump_calls(table.rules)

    def refusal(self, action: Action, table: Table) -> IllegalAction:
        if isinstance(action, TrumpCall):
            return IllegalAction("call-not-played")
        return IllegalAction("call-trump", seat=self.turn)


class Doubling(NamedTuple):
    """One side is offered the next raise of the stake, a seat at a time."""

    contract: Contract
    turn: Seat
    word: Word
    partner_passed: bool = False

    @classmethod
    def offered(cls, contract: Contract, rules: Rules) -> "Doubling | None":
        if contract.stake >= rules.max_stake:
            return None
        word = _WORD_AT_STAKE[contract.stake]
        first = contract.bidder if word is Word.REDOUBLE else rules.next_seat(contract.bidder)
        return cls(contract, first, word)

    def legal_actions(self, table: Table) -> tuple[Action, ...]:
        return Word.PASS, self.word

    def refusal(self, action: Action, table: Table) -> IllegalAction:
        return IllegalAction(f"{self.word}-or-pass", seat=self.turn)


class SingleOffer(NamedTuple):
    """Each seat in turn is offered a single hand."""

    contract: Contract
    turn: Seat

    def legal_actions(self, table: Table) -> tuple[Action, ...]:
        if table.rules.single_must_risk and cannot_lose(table.hands[self.turn]):
            return (Word.PASS,)
        return Word.PASS, Word.SINGLE

    def refusal(self, action: Action, table: Table) -> IllegalAction:
        if action is Word.SINGLE:
            return IllegalAction("single-without-risk")
        return IllegalAction("single-or-pass", seat=self.turn)


def cannot_lose(hand: Cards) -> bool:
    """In every suit, the top cards draw all the others before a lower one has to be led."""
    for suit in SUITS:
        held = sorted((card.strength for card in of_suit(hand, suit)), reverse=True)
        outside = [card.strength for card in of_suit(PACK, suit) if card not in hand]
        if any(strength < max(outside) for strength in held[: len(outside)]):
            return False
    return True
