"""Facts that a player could count or see. Each is proved from the seat's view."""

from twentynine.analysis.reasons.sentences.kind import Kind
from twentynine.game.errors import N_
from twentynine.words.second_person import count

COUNTS = {
    # A suit
    "few-out": Kind(
        None,
        count(
            "{seen} of the 8 {suit} are in hand or played, so only {number} is still out.",
            "{seen} of the 8 {suit} are in hand or played, so only {number} are still out.",
        ),
    ),
    "none-out": Kind(None, N_("All 8 {suit} are in hand or played.")),
    "many-out": Kind(
        None, N_("{out} of the 8 {suit} are still out, so the opponents can probably follow.")
    ),
    "opponent-out": Kind(None, N_("{opponent} has shown out of {suit}.")),
    "partner-out": Kind(None, N_("Partner has shown out of {suit}.")),
    "long-suit": Kind(None, N_("The hand holds {mine} {suit}.")),
    "only-card": Kind(None, N_("{held} is the only card of its suit in the hand.")),
    "two-cards": Kind(None, N_("The hand has only {cards} in {suit}.")),
    # A card
    "higher-out": Kind(
        None,
        count("{cards} is still out, and beats {held}.", "{cards} are still out, and beat {held}."),
    ),
    "between": Kind(
        None,
        count(
            "{cards} is still out, and beats {lower} but not {held}.",
            "{cards} are still out, and beat {lower} but not {held}.",
        ),
    ),
    "lower-out": Kind(None, N_("{unseen} is still out, and {held} beats it.")),
    "still-out": Kind(None, N_("{unseen} is still out.")),
    "top-card": Kind(None, N_("{held} is the top card left in {suit}.")),
    "now-top": Kind(
        None,
        count(
            "{cards} has gone, so {held} is the top card in {suit}.",
            "{cards} have gone, so {held} is the top card in {suit}.",
        ),
    ),
    "top-in-hand": Kind(None, N_("With {cards} in hand, nothing else in {suit} beats {held}.")),
    "equal-cards": Kind(
        None, N_("{cards} win the same tricks, since no card between them is still out.")
    ),
    # The trumps
    "trumps-out": Kind(
        None,
        count("{number} trump is still out: {cards}.", "{number} trumps are still out: {cards}."),
    ),
    "trump-count": Kind(
        None,
        count(
            "The hand holds {mine} of the trumps, and {number} is still out.",
            "The hand holds {mine} of the trumps, and {number} are still out.",
        ),
    ),
    "their-trumps-gone": Kind(None, N_("The opponents have no trumps left.")),
    "last-trump": Kind(None, N_("{held} is the hand's last trump.")),
    "partner-called": Kind(None, N_("Partner chose the trump, and it is still hidden.")),
    "opponent-called": Kind(None, N_("{opponent} chose the trump, and it is still hidden.")),
    "partner-chose": Kind(
        None,
        count(
            "Partner chose the trump, and so may hold the {number} trump that is still out.",
            "Partner chose the trump, and so may hold most of the {number} trumps still out.",
        ),
    ),
    "holds-pair": Kind(None, N_("The hand holds {cards}.")),
    "will-reverse": Kind(None, N_("The ranks will be reversed once the trump is shown.")),
    "may-reverse": Kind(None, N_("The hidden call may reverse the ranks.")),
    # The trick
    "partner-has-trick": Kind(
        None, N_("Partner's {winner} is winning, and everybody else has played.")
    ),
    "partner-unbeaten": Kind(
        None, N_("Partner's {winner} is winning, and nothing higher in its suit is still out.")
    ),
    "partner-winning": Kind(None, N_("Partner's {winner} is winning so far.")),
    "partner-has-played": Kind(
        None, N_("{opponent}'s {winner} is winning, and partner has already played.")
    ),
    "opponent-unbeaten": Kind(
        None, N_("{opponent}'s {winner} is winning, and nothing higher in its suit is still out.")
    ),
    "opponent-winning": Kind(
        None,
        count(
            "{opponent}'s {winner} is winning, with {number} point in the trick.",
            "{opponent}'s {winner} is winning, with {number} points in the trick.",
        ),
    ),
    "opponent-ahead": Kind(None, N_("{opponent}'s {winner} is winning so far.")),
    "empty-trick": Kind(None, N_("The trick holds no points so far.")),
    "plays-last": Kind(None, N_("Everybody else has played to this trick.")),
    "partner-to-play": Kind(None, N_("{top} is still out, and partner has yet to play.")),
    # The points
    "needs": Kind(
        None,
        count("This side needs {number} more point.", "This side needs {number} more points."),
        count("We need {number} more point.", "We need {number} more points."),
    ),
    "has-enough": Kind(
        None,
        N_("This side already has the points that it needs."),
        N_("We already have the points that we need."),
    ),
    "they-need": Kind(
        None,
        count(
            "The opponents need {number} more point.", "The opponents need {number} more points."
        ),
    ),
    "can-reach": Kind(
        "counts-points",
        count(
            "This side needs {number} more point, and this trick can bring it.",
            "This side needs {number} more points, and this trick can bring them.",
        ),
        count(
            "We need {number} more point, and this trick can bring it.",
            "We need {number} more points, and this trick can bring them.",
        ),
    ),
    "they-can-reach": Kind(
        "counts-points",
        count(
            "The opponents need {number} more point, and this trick could give it to them.",
            "The opponents need {number} more points, and this trick could give them that.",
        ),
    ),
    "settled": Kind(None, N_("The points already taken decide the deal, whatever is played now.")),
    # The first four cards
    "suit-and-jacks": Kind(None, N_("The hand has {cards} for trumps, and {jacks} beside them.")),
    "suit": Kind(None, N_("The hand has {cards} for trumps.")),
    "jacks": Kind(None, N_("The hand has {jacks}, but only one card of each suit.")),
    "no-jack": Kind(None, N_("The hand has no jack, and its longest suit is {cards}.")),
    "no-jack-flat": Kind(None, N_("The hand has no jack, and only one card of each suit.")),
    "one-jack": Kind(None, N_("The hand has only one jack, and its longest suit is {cards}.")),
    "hand": Kind(
        None,
        count(
            "The hand has {number} point, and its longest suit is {cards}.",
            "The hand has {number} points, and its longest suit is {cards}.",
        ),
    ),
    "hand-reversed": Kind(
        None,
        count(
            "The hand has {number} point, and its best call is to reverse with {cards} as trumps.",
            "The hand has {number} points, and its best call is to reverse with {cards} as trumps.",
        ),
    ),
    "hand-pair": Kind(None, N_("{cards} would be the Pair if their suit were trump.")),
    "to-beat": Kind(
        None,
        count(
            "The defenders need {number} point to beat a bid of {bid}.",
            "The defenders need {number} points to beat a bid of {bid}.",
        ),
    ),
    "jacks-worth": Kind(None, N_("The hand holds {jacks}, worth {points} points.")),
}
