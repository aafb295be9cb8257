"""The card play: following suit, the reveal and the Pair."""

from collections.abc import Mapping
from typing import NamedTuple

from twentynine.game.actions import Action, Word
from twentynine.game.cards import Card, Cards, of_suit, pair_of
from twentynine.game.contract import Contract
from twentynine.game.dealing import HAND_SIZE, Table
from twentynine.game.refusals import IllegalAction
from twentynine.game.seats import Seat, Side
from twentynine.game.tricks import BEFORE_REVEAL, Ranking, Reveal, Trick, ranking_after


class Play(NamedTuple):
    """The cards in play. `seats` have played `cards` to the trick in progress."""

    contract: Contract
    turn: Seat
    hands: Mapping[Seat, Cards]
    seats: tuple[Seat, ...] = ()
    cards: Cards = ()
    tricks: tuple[Trick, ...] = ()
    ranking: Ranking = BEFORE_REVEAL
    reveal: Reveal | None = None
    pair: Seat | None = None
    taken: tuple[int, int] = (0, 0)

    @classmethod
    def first_lead(cls, contract: Contract, table: Table) -> "Play":
        if contract.soloist:
            return cls(contract, contract.soloist, table.hands)
        leader = contract.bidder if table.rules.first_lead == "bidder" else table.opener
        return cls(contract, leader, hands_before_reveal(contract, table))

    @property
    def is_over(self) -> bool:
        soloist = self.contract.soloist
        if soloist and self.tricks and self.tricks[-1].winner is not soloist:
            return True
        return len(self.tricks) == HAND_SIZE

    def legal_actions(self, table: Table) -> tuple[Action, ...]:
        hand = self.hands[self.turn]
        following = of_suit(hand, self.cards[0].suit) if self.cards else hand
        if self.contract.soloist:
            return following or hand
        if self.reveal is None:
            if following:
                return following
            return (Word.REVEAL,) if table.rules.reveal == "forced" else (Word.REVEAL, *hand)
        cards = following or self._askers_duty(table) or hand
        return cards if self._why_no_pair(table) else (Word.PAIR, *cards)

    def _askers_duty(self, table: Table) -> Cards:
        """The trumps that this seat must choose from, if it has just asked and cannot follow."""
        just_asked = self.reveal == (self.turn, len(self.tricks), len(self.cards))
        if not just_asked or table.rules.asker == "free":
            return ()
        trumps = of_suit(self.hands[self.turn], self.ranking.trump)
        best = self.ranking.winning_position(self.cards)
        if table.rules.asker == "must-overtrump" and self.seats[best].side is not self.turn.side:
            return tuple(c for c in trumps if self.ranking.beats(c, self.cards[best])) or trumps
        return trumps

    def _why_no_pair(self, table: Table) -> str | None:
        trump, hand = self.ranking.trump, self.hands[self.turn]
        if table.rules.pair == "off":
            return "pair-off"
        if self.reveal is None:
            return "pair-before-reveal"
        if self.pair:
            return "pair-already-said"
        if trump is None or not set(pair_of(trump)).issubset(hand):
            return "pair-not-held"
        sides_that_won = [trick.winner.side for trick in self.tricks[self.reveal.trick :]]
        if table.rules.pair == "after-win" and self.turn.side not in sides_that_won:
            return "pair-before-win"
        return None

    def refusal(self, action: Action, table: Table) -> IllegalAction:
        if isinstance(action, Card):
            return self._card_refusal(action, table)
        if action not in (Word.REVEAL, Word.PAIR):
            return IllegalAction("play-a-card", seat=self.turn)
        if self.contract.soloist:
            return IllegalAction("single-has-no-trump")
        if action is Word.PAIR:
            return IllegalAction(str(self._why_no_pair(table)))
        if self.reveal:
            return IllegalAction("already-revealed")
        if not self.cards:
            return IllegalAction("reveal-on-lead")
        return IllegalAction("reveal-can-follow", suit=self.cards[0].suit)

    def _card_refusal(self, card: Card, table: Table) -> IllegalAction:
        seat, hand = self.turn, self.hands[self.turn]
        if card not in hand:
            own_seventh = seat is self.contract.bidder and card is table.seventh_card(seat)
            if own_seventh and not self.reveal and is_face_down(self.contract):
                return IllegalAction("face-down", card=card)
            return IllegalAction("not-held", seat=seat, card=card)
        led = self.cards[0].suit
        if following := of_suit(hand, led):
            return IllegalAction("follow-suit", seat=seat, suit=led, cards=following)
        if self.reveal is None:
            return IllegalAction("must-reveal", seat=seat, suit=led)
        duty = self._askers_duty(table)
        if card.suit is not self.ranking.trump:
            return IllegalAction("must-trump", seat=seat, cards=duty)
        winning = self.cards[self.ranking.winning_position(self.cards)]
        return IllegalAction("must-overtrump", seat=seat, card=winning, cards=duty)

    def after(self, action: Action, table: Table) -> "Play":
        if isinstance(action, Card):
            return self._after_card(action, table)
        return self._after_reveal(table) if action is Word.REVEAL else self._replace(pair=self.turn)

    def _after_reveal(self, table: Table) -> "Play":
        contract, hands = self.contract, dict(self.hands)
        if is_face_down(contract):
            bidder = contract.bidder
            in_hand = {*hands[bidder], table.seventh_card(bidder)}
            hands[bidder] = tuple(card for card in table.hands[bidder] if card in in_hand)
        reveal = Reveal(self.turn, len(self.tricks), len(self.cards))
        ranking = ranking_after(
            reveal,
            reveal.trick,
            contract.trump(table),
            reverse=bool(contract.call and contract.call.reverse),
            early_trumps=table.rules.early_trumps,
        )
        return self._replace(hands=hands, reveal=reveal, ranking=ranking)

    def _after_card(self, card: Card, table: Table) -> "Play":
        contract, seat, hands, seats, cards, tricks, ranking, reveal, pair, taken = self
        hands = {**hands, seat: tuple([held for held in hands[seat] if held is not card])}
        seats, cards = (*seats, seat), (*cards, card)
        turn = table.rules.next_seat(seat)
        if contract.soloist and turn is contract.soloist.partner:
            turn = table.rules.next_seat(turn)
        if turn is seats[0]:
            turn = seats[ranking.winning_position(cards)]
            tricks, seats, cards = (*tricks, Trick(seats, cards, turn)), (), ()
            ranking = Ranking(ranking.trump, ranking.reverse)
            taken = credited(taken, turn.side, tricks[-1].points)
        return Play(contract, turn, hands, seats, cards, tricks, ranking, reveal, pair, taken)


def credited(pair: tuple[int, int], side: Side, points: int) -> tuple[int, int]:
    return (pair[0] + points, pair[1]) if side is Side.NS else (pair[0], pair[1] + points)


def is_face_down(contract: Contract) -> bool:
    """Whether the bidder's seventh card lies on the table until the reveal."""
    return contract.call is not None and contract.call.seventh and contract.soloist is None


def hands_before_reveal(contract: Contract, table: Table) -> Mapping[Seat, Cards]:
    if not is_face_down(contract):
        return table.hands
    seventh = table.seventh_card(contract.bidder)
    kept = tuple(card for card in table.hands[contract.bidder] if card is not seventh)
    return {**table.hands, contract.bidder: kept}
