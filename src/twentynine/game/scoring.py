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


def counts_double(bid: int, rules: Rules) -> bool:
    return 0 < rules.double_from <= bid


def bid_worth(bid: int, stake: int, rules: Rules) -> int:
    """The game points that a bid is played for."""
    return 2 * stake if counts_double(bid, rules) else stake


def bid_gain(worth: int, *, made: bool, all_tricks: bool, under_half: bool, rules: Rules) -> int:
    """What the bidder's side wins, or loses if negative. `worth` is from `bid_worth`."""
    if made:
        return worth + (rules.all_tricks_bonus and all_tricks)
    return -worth * (2 if rules.under_half and under_half else 1)


def single_gain(*, won: bool, rules: Rules) -> int:
    """What the soloist's side wins, or loses if negative."""
    return rules.single_hand if won else -rules.single_hand


def game_points(side: Side, gain: int, rules: Rules) -> tuple[int, int]:
    """Both sides' game points when the declaring `side` wins `gain`, or loses it if negative."""
    if gain < 0 and rules.lost_bid == "defenders-gain":
        return credited((0, 0), side.other, -gain)
    return credited((0, 0), side, gain)


def lead(side: Side, points: tuple[int, int]) -> int:
    """How far `side` is ahead. Of a deal's game points, it is the gain whoever was credited."""
    return side.of(points) - side.other.of(points)


def result_of(play: Play, rules: Rules) -> Result:
    contract, points = play.contract, card_points(play, rules)
    if contract.soloist:
        won = play.tricks[-1].winner is contract.soloist
        gain = single_gain(won=won, rules=rules)
        return Result(
            card_points=points, game_points=game_points(contract.soloist.side, gain, rules)
        )
    if play.reveal is None and rules.never_revealed == "annul":
        return Result(annulled="never-revealed")
    side, needed = contract.bidder.side, target(contract, play.pair, rules)
    gain = bid_gain(
        bid_worth(contract.bid, contract.stake, rules),
        made=side.of(points) >= needed,
        all_tricks=_took_all(side, play.tricks),
        under_half=side.of(points) < half_of(contract.bid),
        rules=rules,
    )
    return Result(card_points=points, target=needed, game_points=game_points(side, gain, rules))


def _took_all(side: Side, tricks: tuple[Trick, ...]) -> bool:
    return all(trick.winner.side is side for trick in tricks)
