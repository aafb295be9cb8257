"""Why an action is not allowed. A reason never mentions a card hidden from the seat to act."""

from twentynine.game.errors import N_, ExplainedError

REASONS = {
    "deal-over": N_("The deal is over"),
    "bid-or-pass": N_("{seat} must bid or pass"),
    "bid-too-low": N_("{seat} must bid at least {lowest}, or pass"),
    "bid-too-high": N_("No bid is higher than {highest}"),
    "call-trump": N_("{seat} must choose the trump"),
    "call-not-played": N_("These rules do not allow that trump call"),
    "double-or-pass": N_("{seat} may only double or pass"),
    "redouble-or-pass": N_("{seat} may only redouble or pass"),
    "set-or-pass": N_("{seat} may only set or pass"),
    "single-or-pass": N_("{seat} may only call a single hand or pass"),
    "single-without-risk": N_("A hand that cannot lose may not be played as a single hand"),
    "play-a-card": N_("{seat} must play a card"),
    "not-held": N_("{seat} does not hold {card}"),
    "face-down": N_("{card} is the seventh card, and lies face down until the reveal"),
    "follow-suit": N_("{seat} must follow {suit}, and holds {cards}"),
    "must-reveal": N_("{seat} cannot follow {suit}, and must first ask for the trump"),
    "must-trump": N_("{seat} asked for the trump and must play one: {cards}"),
    "must-overtrump": N_("{seat} asked for the trump and must beat {card}: {cards}"),
    "single-has-no-trump": N_("A single hand has no trump and no Pair"),
    "already-revealed": N_("The trump is already revealed"),
    "reveal-on-lead": N_("The trump cannot be asked for when leading"),
    "reveal-can-follow": N_("Only a player who cannot follow {suit} may ask for the trump"),
    "pair-off": N_("These rules have no Pair"),
    "pair-before-reveal": N_("A Pair can be said only after the trump is revealed"),
    "pair-already-said": N_("The Pair has already been said"),
    "pair-not-held": N_("A Pair needs both the king and the queen of trumps in hand"),
    "pair-before-win": N_("A side must win a trick after the reveal before it says Pair"),
}


class IllegalAction(ExplainedError):  # noqa: N818 - reads as players say it
    """A readable action that the rules do not allow now.

    `reason` is a code such as "follow-suit", and `facts` holds its seat, suit or cards.
    """

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(REASONS[reason], **facts)
        self.reason = reason
