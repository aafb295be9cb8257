"""What a deal's game points are worth, given how the match stands."""

from functools import lru_cache

from twentynine.bots.search.match_chance import Score, after, chance_at
from twentynine.game import Phase, Rules, Seat, Side, View
from twentynine.game.match import winner_at
from twentynine.game.outlook import stake_in
from twentynine.kernel.codes import MOST_GAME_POINTS

Worth = tuple[float, ...]
"""The value to us of each gain of the declaring side: when that is ours, and then theirs."""

_GAINS = range(-MOST_GAME_POINTS, MOST_GAME_POINTS + 1)
GAME_POINTS: Worth = (*map(float, _GAINS), *(-float(gain) for gain in _GAINS))
"""The face value, which ignores the match."""

# This share of the value is for winning the deal, by whatever margin. So a deal that cannot change
# the match is still played to win, and points beyond the end of the match are worth nothing.
_DEAL_SHARE = 0.1


def worth_in(view: View) -> Worth:
    """By the chance of winning the match, scaled so that a point of the stake is about 1."""
    side, rules = Seat(str(view.seat)).side, view.rules
    score = side.of(view.score), side.other.of(view.score)
    if winner_at(score, rules, view.deals_scored):
        return GAME_POINTS
    stake = most = stake_in(view)
    if view.phase is not Phase.PLAY:
        most = max(rules.single_hand, rules.max_stake * (2 if rules.double_from else 1))
    most = most * (1 + rules.under_half) + rules.all_tricks_bonus
    return _worth(score, view.deals_scored, rules, range(stake, min(most, MOST_GAME_POINTS) + 1))


def off_face_value(worth: Worth, points: int) -> float:
    """The most that `worth` adds to, or takes from, either side's win or loss of `points`."""
    pairs = zip(worth, GAME_POINTS, strict=True)
    return max(abs(value - face) for value, face in pairs if abs(face) == points)


@lru_cache(maxsize=1024)
def _worth(score: Score, scored: int, rules: Rules, sizes: range) -> Worth:
    """`sizes` are the game points that the deal may yet be won or lost by, from the stake up."""
    now = chance_at(score, scored, rules)
    changes = [
        chance_at(after(score, side, gain, rules), scored + 1, rules) - now if gain else 0.0
        for side in Side
        for gain in _GAINS
    ]
    ours, theirs = MOST_GAME_POINTS, len(_GAINS) + MOST_GAME_POINTS
    point = max(
        (changes[ours + n] - changes[ours - n] + changes[theirs - n] - changes[theirs + n])
        / (4 * n)
        for n in sizes
    )
    share = _DEAL_SHARE if point > 1e-9 else 1.0
    return tuple(
        share * sizes.start * ((face > 0) - (face < 0)) + (1 - share) * change / max(point, 1e-9)
        for face, change in zip(GAME_POINTS, changes, strict=True)
    )
