"""The order of a deal: which stage follows which."""

from enum import StrEnum
from typing import NamedTuple

from twentynine.game.actions import Action, TrumpCall, Word
from twentynine.game.auction import Auction
from twentynine.game.contract import STAKE_AFTER, Calling, Contract, Doubling, SingleOffer
from twentynine.game.dealing import Table, redeal_on_eight_cards, redeal_on_four_cards
from twentynine.game.play import Play, is_face_down
from twentynine.game.refusals import IllegalAction
from twentynine.game.scoring import Result, result_of


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    STAKE = "stake"
    SINGLE = "single"
    PLAY = "play"
    OVER = "over"


class Over(NamedTuple):
    """A finished deal. It has no contract or play if it was annulled before them."""

    result: Result
    contract: Contract | None = None
    play: Play | None = None
    turn: None = None

    def legal_actions(self, table: Table) -> tuple[Action, ...]:
        return ()

    def refusal(self, action: Action, table: Table) -> IllegalAction:
        return IllegalAction("deal-over")


Stage = Auction | Calling | Doubling | SingleOffer | Play | Over

PHASE_OF = {
    Auction: Phase.AUCTION,
    Calling: Phase.TRUMP,
    Doubling: Phase.STAKE,
    SingleOffer: Phase.SINGLE,
    Play: Phase.PLAY,
    Over: Phase.OVER,
}


def first_stage(table: Table) -> Stage:
    reason = redeal_on_four_cards(table)
    return Over(Result(annulled=reason)) if reason else Auction.opening(table)


def next_stage(stage: Stage, action: Action, table: Table) -> Stage:
    """The stage after a legal action."""
    match stage:
        case Play():
            play = stage.after(action, table)
            if play.cards or not play.is_over:
                return play
            return Over(result_of(play, table.rules), play.contract, play)
        case Auction():
            return _after_bidding(stage, action, table)
        case Calling():
            return _offer_stake(stage.contract._replace(call=TrumpCall(action)), table)
        case Doubling():
            return _after_doubling(stage, action, table)
        case SingleOffer():
            return _after_single_offer(stage, action, table)
        case Over():
            raise stage.refusal(action, table)


def _after_bidding(stage: Auction, action: Action, table: Table) -> Stage:
    auction = stage.after(action, table)
    if isinstance(auction, Auction):
        return auction
    if auction.bidder is None:
        return Over(Result(annulled="all-pass"))
    return Calling(Contract(auction.bidder, auction.bid), auction.bidder)


def _offer_stake(contract: Contract, table: Table) -> Stage:
    return Doubling.offered(contract, table.rules) or _deal_second_four(contract, table)


def _after_doubling(stage: Doubling, action: Action, table: Table) -> Stage:
    if action is stage.word:
        return _offer_stake(stage.contract._replace(stake=STAKE_AFTER[stage.word]), table)
    if stage.partner_passed:
        return _deal_second_four(stage.contract, table)
    return stage._replace(turn=stage.turn.partner, partner_passed=True)


def _deal_second_four(contract: Contract, table: Table) -> Stage:
    trump, seventh = contract.trump(table), is_face_down(contract)
    if reason := redeal_on_eight_cards(table, contract.bidder, trump, seventh=seventh):
        return Over(Result(annulled=reason), contract)
    if table.rules.single_hand:
        return SingleOffer(contract, table.opener)
    return Play.first_lead(contract, table)


def _after_single_offer(stage: SingleOffer, action: Action, table: Table) -> Stage:
    if action is Word.SINGLE:
        return Play.first_lead(stage.contract._replace(soloist=stage.turn, stake=1), table)
    if stage.turn is table.dealer:
        return Play.first_lead(stage.contract, table)
    return stage._replace(turn=table.rules.next_seat(stage.turn))
