"""Builds a view, field by field, from what one seat is entitled to know."""

from collections.abc import Mapping

from twentynine.game._actions import Move, TrumpCall
from twentynine.game._auction import Auction
from twentynine.game._cards import Card, Cards, Suit
from twentynine.game._contract import Contract, SingleOffer
from twentynine.game._dealing import BIDDING_CARDS, Table
from twentynine.game._play import Play, hands_before_reveal, is_face_down
from twentynine.game._scoring import card_points, target
from twentynine.game._seats import Seat
from twentynine.game._stages import PHASE_OF, Over, Stage
from twentynine.game._view import View


def view_from(
    seat: Seat | None, table: Table, stage: Stage, history: tuple[Move, ...], score: tuple[int, int]
) -> View:
    contract = None if isinstance(stage, Auction) else stage.contract
    play = stage.play if isinstance(stage, Over) else stage if isinstance(stage, Play) else None
    highest = stage if isinstance(stage, Auction) else contract
    soloist = contract.soloist if contract else None
    pair = play.pair if play else None
    hands = _hands(table, stage)

    is_public = isinstance(stage, Over) or bool(play and play.reveal)
    in_the_secret = contract is not None and (is_public or seat is contract.bidder)
    call = _known_call(contract, in_the_secret=in_the_secret)
    seventh = _seventh_card(table, stage) if in_the_secret else None

    return View(
        rules=table.rules,
        seat=seat,
        dealer=table.dealer,
        phase=PHASE_OF[type(stage)],
        turn=stage.turn,
        legal_actions=stage.legal_actions(table) if seat is stage.turn else (),
        history=history if call or not contract else _without_call(history),
        hand=hands[seat] if seat else (),
        dealt=_cards_seen(seat, table, stage),
        hand_sizes={holder: len(cards) for holder, cards in hands.items()},
        bidder=highest.bidder if highest else None,
        bid=highest.bid if highest and highest.bidder else None,
        target=target(contract, pair, table.rules) if contract and not soloist else None,
        stake=contract.stake if contract else 1,
        soloist=soloist,
        call=call,
        trump=None if soloist else _known_trump(call, seventh),
        seventh_card=seventh,
        reveal=play.reveal if play else None,
        pair=pair,
        trick=tuple(zip(play.seats, play.cards, strict=True)) if play else (),
        tricks=play.tricks if play else (),
        card_points=card_points(play, table.rules) if play else (0, 0),
        result=stage.result if isinstance(stage, Over) else None,
        score=score,
    )


def _all_cards_are_out(stage: Stage) -> bool:
    if isinstance(stage, Over):
        return stage.contract is not None
    return isinstance(stage, (SingleOffer, Play))


def _hands(table: Table, stage: Stage) -> Mapping[Seat, Cards]:
    if isinstance(stage, Play):
        return stage.hands
    if isinstance(stage, Over) and stage.play:
        return stage.play.hands
    if isinstance(stage, SingleOffer):
        return hands_before_reveal(stage.contract, table)
    if _all_cards_are_out(stage):
        return table.hands
    return {seat: cards[:BIDDING_CARDS] for seat, cards in table.hands.items()}


def _cards_seen(seat: Seat | None, table: Table, stage: Stage) -> dict[Seat, Cards]:
    if isinstance(stage, Over):
        return dict(table.hands)
    if seat is None:
        return {}
    return {seat: table.hands[seat][: None if _all_cards_are_out(stage) else BIDDING_CARDS]}


def _known_call(contract: Contract | None, *, in_the_secret: bool) -> TrumpCall | None:
    call = contract.call if contract else None
    return call if call and (in_the_secret or call.seventh) else None


def _seventh_card(table: Table, stage: Stage) -> Card | None:
    if isinstance(stage, Auction) or stage.contract is None or not _all_cards_are_out(stage):
        return None
    return table.seventh_card(stage.contract.bidder) if is_face_down(stage.contract) else None


def _known_trump(call: TrumpCall | None, seventh: Card | None) -> Suit | None:
    if seventh:
        return seventh.suit
    return call.suit if call else None


def _without_call(history: tuple[Move, ...]) -> tuple[Move, ...]:
    for place, (seat, action) in enumerate(history):
        if type(action) is TrumpCall:
            return (*history[:place], Move(seat, None), *history[place + 1 :])
    return history
