"""What a deal's game points are worth, given the match score."""

from functools import cache, lru_cache
from itertools import product

from twentynine.kernel.codes import MOST_GAME_POINTS

Worth = tuple[float, ...]

_GAINS = range(-MOST_GAME_POINTS, MOST_GAME_POINTS + 1)
GAME_POINTS: Worth = (*map(float, _GAINS), *(-float(gain) for gain in _GAINS))
"""The value to us of each change in our score, then in theirs, ignoring the match score."""

# Between equals, the bidder's side makes about this share of its contracts under the classic rules.
# Too high a figure makes holding the contract look better than it is, and so the bots overbid.
_MADE = 0.55
# The model of the match is rough, so this share of the value is still plain game points.
_FACE_VALUE_SHARE = 0.2
# Farther than this from both ends of a match, one point is as good as another.
_HORIZON = 12


@lru_cache(maxsize=1024)
def worth_at(ours: int, theirs: int, goal: int) -> Worth:
    """Like GAME_POINTS, but by the chance of winning the match, scaled so a point is about 1."""
    if max(abs(ours), abs(theirs)) >= goal:
        return GAME_POINTS
    if goal > _HORIZON:
        if max(abs(ours), abs(theirs)) <= goal - _HORIZON:
            return GAME_POINTS
        ours, theirs = (_nearer(score, goal - _HORIZON) for score in (ours, theirs))
        goal = _HORIZON
    table = _match_chances(goal)
    after = [_chance(table, ours + gain, theirs, goal) for gain in _GAINS]
    after += [_chance(table, ours, theirs + gain, goal) for gain in _GAINS]
    up, down = MOST_GAME_POINTS + 1, MOST_GAME_POINTS - 1
    point = (after[up] - after[down] + after[len(_GAINS) + down] - after[len(_GAINS) + up]) / 4
    return tuple(
        _FACE_VALUE_SHARE * face + (1 - _FACE_VALUE_SHARE) * (chance - table[ours, theirs]) / point
        for face, chance in zip(GAME_POINTS, after, strict=True)
    )


def off_face_value(worth: Worth, points: int) -> float:
    """The most that `worth` adds to, or takes from, either side's win or loss of `points`."""
    pairs = zip(worth, GAME_POINTS, strict=True)
    return max(abs(value - face) for value, face in pairs if abs(face) == points)


def _nearer(score: int, steps: int) -> int:
    """The score moved toward zero, which keeps its distance from the end of a shorter match."""
    return max(0, score - steps) if score > 0 else min(0, score + steps)


def _chance(table: dict[tuple[int, int], float], ours: int, theirs: int, goal: int) -> float:
    if ours >= goal or theirs <= -goal:
        return 1.0
    return 0.0 if theirs >= goal or ours <= -goal else table[ours, theirs]


@cache
def _match_chances(goal: int) -> dict[tuple[int, int], float]:
    """Our chance from each score, if the sides are equal and every deal is for one point."""
    scores = range(goal - 1, -goal, -1)
    unfinished = list(product(scores, scores))
    table = dict.fromkeys(unfinished, 0.5)
    for score in scores:
        table[goal, score] = table[score, -goal] = 1.0
        table[score, goal] = table[-goal, score] = 0.0
    # Scores drift upward, so sweeping down from the top settles in a few passes.
    for _ in range(3 * goal):
        for ours, theirs in unfinished:
            made = table[ours + 1, theirs] + table[ours, theirs + 1]
            failed = table[ours - 1, theirs] + table[ours, theirs - 1]
            table[ours, theirs] = (_MADE * made + (1 - _MADE) * failed) / 2
    return table
