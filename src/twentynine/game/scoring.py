"""What a deal is worth."""

from dataclasses import dataclass
from typing import Any

from twentynine.game.contract import Contract
from twentynine.game.dealing import HAND_SIZE
from twentynine.game.play import Play, credited
from twentynine.game.rules import Rules
from twentynine.game.seats import Seat, Side
from twentynine.game.tricks import Trick

PAIR_VALUE = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """How a deal ended. Pairs are (North-South, East-West)."""

    annulled: str | None = None
    card_points: tuple[int, int] = (0, 0)
    target: int | None = None
    game_points: tuple[int, int] = (0, 0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "annulled": self.annulled,
            "card_points": list(self.card_points),
            "target": self.target,
            "game_points": list(self.game_points),
        }


def target_after_pair(bid: int, *, by_bidding_side: bool, rules: Rules) -> int:
    """A Pair moves the target four points in favour of the side that shows it."""
    if not by_bidding_side:
        return min(bid + PAIR_VALUE, rules.top_bid)
    if bid < rules.pair_from:
        return bid
    return max(bid - PAIR_VALUE, rules.min_bid)


def target(contract: Contract, pair: Seat | None, rules: Rules) -> int:
    if pair is None:
        return contract.bid
    by_bidding_side = pair.side is contract.bidder.side
    return target_after_pair(contract.bid, by_bidding_side=by_bidding_side, rules=rules)


def card_points(play: Play, rules: Rules) -> tuple[int, int]:
    if rules.last_trick_point and len(play.tricks) == HAND_SIZE and not play.contract.soloist:
        return credited(play.taken, play.tricks[-1].winner.side, 1)
    return play.taken


def half_of(bid: int) -> int:
    """The fewest points that are not under half the bid."""
    return (bid + 1) // 2


def bid_gain(stake: int, *, made: bool, all_tricks: bool, under_half: bool, rules: Rules) -> int:
    """The game points of the bidder's side."""
    if made:
        return stake + (rules.all_tricks_bonus and all_tricks)
    return -stake * (2 if rules.under_half and under_half else 1)


def single_gain(*, won: bool, rules: Rules) -> int:
    """The game points of the soloist's side."""
    return rules.single_hand if won else -rules.single_hand


def result_of(play: Play, rules: Rules) -> Result:
    contract, points = play.contract, card_points(play, rules)
    if contract.soloist:
        won = play.tricks[-1].winner is contract.soloist
        gain = single_gain(won=won, rules=rules)
        return Result(card_points=points, game_points=credited((0, 0), contract.soloist.side, gain))
    if play.reveal is None and rules.never_revealed == "annul":
        return Result(annulled="never-revealed")
    side, needed = contract.bidder.side, target(contract, play.pair, rules)
    gain = bid_gain(
        contract.stake,
        made=side.of(points) >= needed,
        all_tricks=_took_all(side, play.tricks),
        under_half=side.of(points) < half_of(contract.bid),
        rules=rules,
    )
    return Result(card_points=points, target=needed, game_points=credited((0, 0), side, gain))


def _took_all(side: Side, tricks: tuple[Trick, ...]) -> bool:
    return all(trick.winner.side is side for trick in tricks)
