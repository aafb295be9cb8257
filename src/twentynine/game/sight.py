"""Builds a view, field by field, from what one seat is entitled to know."""

from collections.abc import Mapping

from twentynine.game.actions import Action, Move, TrumpCall
from twentynine.game.auction import Auction
from twentynine.game.cards import Card, Cards, Suit
from twentynine.game.contract import Contract, SingleOffer
from twentynine.game.dealing import BIDDING_CARDS, Table
from twentynine.game.play import Play, hands_before_reveal, is_face_down
from twentynine.game.scoring import card_points, target
from twentynine.game.seats import Seat
from twentynine.game.stages import PHASE_OF, Over, Stage
from twentynine.game.view import View


def public_view(
    table: Table,
    stage: Stage,
    history: tuple[Move, ...],
    score: tuple[int, int],
    deals_scored: int = 0,
) -> View:
    """A spectator's view: only what everybody at the table knows."""
    contract = None if isinstance(stage, Auction) else stage.contract
    play = stage.play if isinstance(stage, Over) else stage if isinstance(stage, Play) else None
    highest = stage if isinstance(stage, Auction) else contract
    soloist = contract.soloist if contract else None
    pair = play.pair if play else None

    is_open = isinstance(stage, Over) or bool(play and play.reveal)
    call = _known_call(contract, in_the_secret=is_open)
    seventh = _seventh_card(table, stage) if is_open else None

    return View(
        rules=table.rules,
        seat=None,
        dealer=table.dealer,
        phase=PHASE_OF[type(stage)],
        turn=stage.turn,
        legal_actions=(),
        history=history if call or not contract else _without_call(history),
        hand=(),
        dealt=dict(table.hands) if isinstance(stage, Over) else {},
        hand_sizes={holder: len(cards) for holder, cards in _hands(table, stage).items()},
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
        deals_scored=deals_scored,
    )


def seats_view(
    seat: Seat,
    public: View,
    table: Table,
    stage: Stage,
    history: tuple[Move, ...],
    legal_actions: tuple[Action, ...],
) -> View:
    """The public view, with what `seat` alone knows added to it."""
    own: dict[str, object] = {"seat": seat, "hand": _hands(table, stage)[seat]}
    if seat is public.turn:
        own["legal_actions"] = legal_actions
    if public.result is None:
        own["dealt"] = {
            seat: table.hands[seat][: None if _all_cards_are_out(stage) else BIDDING_CARDS]
        }
    if seat is public.bidder and not isinstance(stage, Auction) and stage.contract:
        call, seventh = stage.contract.call, _seventh_card(table, stage)
        trump = None if public.soloist else _known_trump(call, seventh)
        own |= {"history": history, "call": call, "trump": trump, "seventh_card": seventh}
    # Like `dataclasses.replace`, at a tenth of the cost: a server makes four for every move.
    view = object.__new__(View)
    object.__setattr__(view, "__dict__", vars(public) | own)
    return view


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
