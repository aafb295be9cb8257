"""The choices of card in a saved deal, as the reading heads see them."""

import cython

if not cython.compiled:
    from twentynine.kernel import _codes as codes
    from twentynine.kernel._club import habit_logit
    from twentynine.kernel._cpu import bit, count, highest, lowest
    from twentynine.kernel._features import Features
    from twentynine.kernel._policy import options, settled_gain
    from twentynine.kernel._position import Position
    from twentynine.kernel._worlds import card_temperature

# The reading head, the features, the temperature, and for each option its two outputs and habit.
Choice = tuple[int, list[int], float, list[tuple[int, int, float]]]


def choices_in(position: Position, actions: list[int]) -> list[Choice]:
    """Plays `actions` until the result is settled. The option that was taken is listed first."""
    features, found = Features(), []
    for action in actions:
        if settled_gain(position) != codes.NOT_SETTLED:
            break
        features.look(position)
        head, among = features.head - codes.PLAY_HEAD, options(position)
        if 0 <= head < codes.PLAY_HEADS and count(among) > 1:
            # A card that is not an option is the equal of the next option below it.
            taken = highest(among & (2 * bit(action) - 1))
            described, among = [_described(features, position, taken)], among ^ bit(taken)
            while among:
                described.append(_described(features, position, lowest(among)))
                among &= among - 1
            active = [features.active[n] for n in range(features.size)]
            found.append((codes.READING_HEAD + head, active, card_temperature(position), described))
        position.apply(action)
    return found


def _described(features: Features, position: Position, action: int) -> tuple[int, int, float]:
    habit = habit_logit(position, action) if action < codes.REVEAL else 0
    return features.output(action), features.kind(action), 1.0 * habit / codes.LOGIT_UNIT
