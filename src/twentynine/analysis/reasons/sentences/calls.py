"""Reasons for a bid, a trump call, a change of stake or a single hand."""

from twentynine.analysis.reasons.sentences.kind import Kind
from twentynine.game.errors import N_
from twentynine.words.second_person import count

CALLS = {
    # The auction
    "worth-a-bid": Kind(
        "underbids", N_("That is worth a bid of {bid}, and a pass gives up the choice of trump.")
    ),
    "strong-hand": Kind(
        "underbids",
        N_("With that as trump a bid of {bid} is usually made, so bid rather than pass."),
    ),
    "better-than-partner": Kind(
        "underbids",
        N_(
            "Partner has the bid, but choosing this trump is worth going to {bid} rather than pass."
        ),
    ),
    "too-cheap": Kind(
        "underbids",
        N_("{bid} is a stretch, but a pass would let the opponents choose the trump cheaply."),
    ),
    "or-thrown-in": Kind("underbids", N_("After a pass, the deal is usually thrown in.")),
    "shut-out": Kind(
        "underbids",
        N_("After {lower} the opponents can outbid it cheaply, and {bid} makes them go higher."),
    ),
    "pair-needs-more": Kind("underbids", N_("A Pair does not lower a bid under {lowest}.")),
    "cannot-spare": Kind(
        "overbids",
        count(
            "A bid of {bid} can spare only {number} point, and the missing jacks alone hold "
            "{points}.",
            "A bid of {bid} can spare only {number} points, and the missing jacks alone hold "
            "{points}.",
        ),
    ),
    "too-little": Kind("overbids", N_("That is too little for {bid}.")),
    "pass-and-defend": Kind(
        "overbids",
        N_("That is too little for {bid}, so pass and let someone else choose the trump."),
    ),
    "pass-and-throw-in": Kind(
        "overbids", N_("That is too little for {bid}, so pass and let the deal be thrown in.")
    ),
    "let-them-fail": Kind(
        "overbids",
        count(
            "Rather than bid {bid}, pass and defend: taking {number} point beats "
            "{opponent}'s {theirs}.",
            "Rather than bid {bid}, pass and defend: taking {number} points beats "
            "{opponent}'s {theirs}.",
        ),
    ),
    "pass-for-now": Kind(
        "reads-auction",
        N_("Under these rules a pass is not final, so there is no need to bid {bid} yet."),
    ),
    "borderline": Kind(
        None, N_("That is on the border: a pass and a bid of {bid} do about equally well.")
    ),
    "jump": Kind("overbids", N_("{bid} is enough for now, and {higher} makes the target harder.")),
    "partner-has-it": Kind(
        "outbids-partner",
        N_("Partner already has the bid at {bid}, and {higher} raises this side's own target."),
        N_("Partner already has the bid at {bid}, and {higher} raises our own target."),
    ),
    "partner-holds": Kind(
        "outbids-partner",
        N_(
            "Partner already has the bid at {bid}, and holding only takes the choice of trump "
            "from them."
        ),
    ),
    "partner-passed": Kind("reads-auction", N_("Partner passed, and so usually has no good suit.")),
    # The call
    "longest": Kind("chooses-trump", N_("The hand's longest suit is {suit}: {cards}.")),
    "flat": Kind("chooses-trump", N_("The hand has one card of each suit, so no suit stands out.")),
    "more-trumps": Kind(
        "chooses-trump",
        N_("{cards} would be more trumps than {others}, and length matters most in trumps."),
    ),
    "higher-trumps": Kind(
        "chooses-trump", N_("{cards} would be higher trumps than {others}, and just as many.")
    ),
    "jack-wins-anyway": Kind(
        "chooses-trump",
        N_("{jacks} can win a trick without being a trump, and {cards} need the help."),
    ),
    "more-trumps-than-none": Kind(
        "chooses-trump", N_("The hand has {cards} for trumps, and no {suit} at all.")
    ),
    "no-trumps": Kind(
        "chooses-trump",
        N_("The hand has no {suit} at all, and the seventh card is always a trump."),
    ),
    "short-suit": Kind(
        "chooses-trump", N_("The hand has no long suit, and the seventh card is always a trump.")
    ),
    "not-by-luck": Kind(
        "chooses-trump",
        N_(
            "The hand can make sure of {cards} as trumps. The seventh card leaves the suit to luck."
        ),
    ),
    "can-trump": Kind(
        "chooses-trump",
        N_("As trumps, {cards} could capture jacks in the other suits. With no trump they cannot."),
    ),
    "nobody-trumps": Kind(
        "chooses-trump",
        N_("The hand is not long in {suit}, and with no trump suit nobody can trump its winners."),
    ),
    "reversed-high": Kind(
        "chooses-trump", N_("Reversing makes {cards} high once the trump is shown.")
    ),
    "reversed-low": Kind(
        "chooses-trump", N_("Reversing would make {cards} low once the trump is shown.")
    ),
    "cash-before-reversing": Kind(
        "chooses-trump", N_("Reversing makes {cards} low, so cash them before the trump is shown.")
    ),
    "jacks-anyway": Kind(None, N_("{jacks} can win whatever the trump is.")),
    "jacks-first": Kind(None, N_("Until then, {cards} can still win.")),
    # The stake and the single hand
    "raise-on-fail": Kind("doubles", N_("The bid fails more often than not, so raise the stake.")),
    "raise-on-made": Kind(
        "doubles", N_("The bid is made more often than not, so raise the stake.")
    ),
    "stay-on-made": Kind(
        "doubles",
        N_("The bid is made more often than not, so a higher stake would only cost more."),
    ),
    "stay-on-fail": Kind(
        "doubles", N_("The bid fails more often than not, so a higher stake would only cost more.")
    ),
    "stay-on-even": Kind("doubles", N_("The deal is too close to call, so leave the stake alone.")),
    "stay-for-the-reply": Kind(
        "doubles", N_("The other side can raise the stake again when it is strong, so leave it.")
    ),
    "win-is-enough": Kind(
        None,
        N_("Winning this deal already wins the match, so a higher stake could only cost more."),
    ),
    "nothing-to-lose": Kind(
        None, N_("Losing this deal loses the match anyway, so a higher stake can only gain more.")
    ),
    "beatable": Kind(
        "single-hand", N_("A single hand must win every trick, and {cards} can be beaten.")
    ),
    "alone-usually": Kind(
        "single-hand",
        N_("Only {cards} can be beaten, and played alone the hand usually wins every trick."),
    ),
    "alone-may-win": Kind(
        "single-hand",
        N_("Only {cards} can be beaten, and played alone the hand often wins every trick."),
    ),
}
