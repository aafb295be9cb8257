"""Kinds that are no longer found, but that earlier releases stored in reviews."""

from twentynine.analysis.reasons.sentences.kind import Kind
from twentynine.game.errors import N_
from twentynine.words.second_person import count

RETIRED = {
    "sure-lead": Kind("cashes-winner", N_("Nobody can beat {card}, so it keeps the lead.")),
    "sure-empty": Kind("takes-trick", N_("{card} is sure to win this trick and the lead.")),
    "sure": Kind(
        "takes-trick",
        count(
            "{card} is sure to win this trick, which holds {number} point.",
            "{card} is sure to win this trick, which holds {number} points.",
        ),
    ),
    "top": Kind(
        "cashes-winner", N_("{card} is the highest card left in its suit, and usually wins now.")
    ),
    "wins": Kind("takes-trick", N_("{card} usually wins this trick.")),
    "ruffs": Kind("takes-trick", N_("{card} trumps this trick, and usually wins it.")),
    "may-win": Kind("takes-trick", N_("{card} often wins this trick.")),
    "top-may-win": Kind("cashes-winner", N_("{card} often wins this trick.")),
    "wins-more": Kind(
        "takes-trick", N_("This side takes the trick more often after {card} than after {other}.")
    ),
    "better-lead": Kind(
        "chooses-lead",
        N_("Leading {card} brings this side the trick more often than leading {other}."),
    ),
    "partner-wins": Kind("chooses-lead", N_("Leading {card} usually lets partner win the trick.")),
    "partner-ruffs": Kind(
        "partners-void", N_("Partner is often out of that suit, and can trump {card}.")
    ),
    "partner-is-void": Kind(
        "partners-void", N_("Partner has no {suit} left, and often wins by trumping {card}.")
    ),
    "leaves-lead": Kind(
        "chooses-lead",
        N_("{card} usually leaves the next lead to partner, and {other} takes it away."),
    ),
    "takes-lead": Kind(
        "chooses-lead", N_("{card} usually takes the next lead, and {other} leaves it to partner.")
    ),
    "no-need": Kind(
        "keeps-winner", N_("{seat}'s {winner} is sure to win, so there is no need to beat it.")
    ),
    "gives-up": Kind(None, N_("{other} leaves the trick to the opponents.")),
    "loses": Kind(None, N_("After {other}, the opponents usually take the trick.")),
    "loses-more": Kind(None, N_("After {other}, the opponents take the trick more often.")),
    "beaten": Kind("feeds-opponents", N_("{top} is still out, and often captures {other}.")),
    "nine-beaten": Kind("guards-nine", N_("{top} is still out, and often captures {other}.")),
    "ruffed": Kind("risks-ruff", N_("After {other}, an opponent often trumps the trick.")),
    "overtrumped": Kind("saves-trumps", N_("An opponent often beats {other} with a higher trump.")),
    "opponent-is-void": Kind(
        "risks-ruff", N_("{opponent} has no {suit} left, and often trumps the trick after {other}.")
    ),
    "ruffed-less": Kind(None, N_("After {card}, that happens less often.")),
    "risks-less": Kind(None, N_("{card} risks fewer points.")),
    "banks": Kind(
        "feeds-partner",
        count(
            "{seat}'s {winner} is sure to win, so {card} banks {number} point.",
            "{seat}'s {winner} is sure to win, so {card} banks {number} points.",
        ),
    ),
    "feeds": Kind(
        "feeds-partner",
        count(
            "Partner usually wins this trick, and {card} adds {number} point more to it than "
            "{other}.",
            "Partner usually wins this trick, and {card} adds {number} points more to it than "
            "{other}.",
        ),
    ),
    "may-feed": Kind(
        "feeds-partner", N_("Partner often wins this trick, and with it the points of {card}.")
    ),
    "cheapest": Kind(
        "feeds-opponents",
        N_("No playable card beats {seat}'s {winner}, and {card} gives away the fewest points."),
    ),
    "surely-gives": Kind(
        "feeds-opponents",
        count(
            "{other} goes to the opponents with this trick, and gives them {number} point more "
            "than {card}.",
            "{other} goes to the opponents with this trick, and gives them {number} points more "
            "than {card}.",
        ),
    ),
    "gives": Kind(
        "feeds-opponents",
        count(
            "The opponents usually take this trick, and {other} gives them {number} point more "
            "than {card}.",
            "The opponents usually take this trick, and {other} gives them {number} points more "
            "than {card}.",
        ),
    ),
    "may-give": Kind(
        "feeds-opponents",
        count(
            "The opponents often take this trick, and {other} risks {number} point more than "
            "{card}.",
            "The opponents often take this trick, and {other} risks {number} points more than "
            "{card}.",
        ),
    ),
    "enough": Kind(
        "counts-points",
        count(
            "This side needs {number} more point. After {card} this trick is usually enough, and "
            "after {other} less often.",
            "This side needs {number} more points. After {card} this trick is usually enough, and"
            " after {other} less often.",
        ),
    ),
    "too-many": Kind(
        "counts-points",
        count(
            "The opponents need {number} more point. After {other} this trick is usually enough "
            "for them, and after {card} less often.",
            "The opponents need {number} more points. After {other} this trick is usually enough "
            "for them, and after {card} less often.",
        ),
    ),
    "ruffed-later": Kind(
        "cashes-winner", N_("Now is the time for {card}: kept back, it is often trumped.")
    ),
    "lost-later": Kind(
        "cashes-winner",
        N_("Now is the time for {card}: kept back, it is often lost to the opponents."),
    ),
    "stranded": Kind(
        "feeds-partner",
        N_("Now is the time for {card}: kept back, it is often lost to the opponents."),
    ),
    "keeps": Kind("keeps-winner", N_("Kept back, {other} often wins a later trick.")),
    "keeps-trump": Kind("saves-trumps", N_("Kept back, {other} often wins a later trick.")),
    "spares": Kind(
        "keeps-winner",
        N_("{card} is usually enough for this trick, and saves {other} to win another."),
    ),
    "spares-trump": Kind(
        "saves-trumps",
        N_("{card} is usually enough for this trick, and saves {other} to win another."),
    ),
    "partner-anyway": Kind(
        "keeps-winner",
        N_("Partner usually wins this trick anyway, so {other} can be saved to win another."),
    ),
    "partner-anyway-trump": Kind(
        "saves-trumps",
        N_("Partner usually wins this trick anyway, so {other} can be saved to win another."),
    ),
    "can-wait": Kind("keeps-winner", N_("{other} can wait: it often wins a later trick anyway.")),
    "comes-home": Kind(
        "feeds-opponents", N_("Kept back, {other} is lost to the opponents less often.")
    ),
    "guards-nine": Kind(
        "guards-nine", N_("{other} guards {held}, which is lost more often without it.")
    ),
    "guards": Kind(
        "keeps-winner", N_("{other} guards {held}, which is lost more often without it.")
    ),
    "costs": Kind(
        "keeps-winner", N_("After {other}, {held} is more often lost to the opponents later.")
    ),
    "sets-up": Kind("keeps-winner", N_("After {card}, {held} more often wins a later trick.")),
    "catches": Kind(
        "counts-points", N_("After {card}, {unseen} more often ends up in this side's tricks.")
    ),
    "shortens": Kind(
        "makes-void", N_("Getting rid of {card} makes it easier to trump {suit} later.")
    ),
    "draws": Kind(
        "draws-trumps", N_("{card} draws the opponents' trumps, so they trump fewer tricks.")
    ),
    "may-draw": Kind(
        "draws-trumps",
        N_(
            "{card} is probably a trump. Leading it draws the opponents' trumps, so they trump "
            "fewer tricks."
        ),
    ),
    "spends-trumps": Kind(
        "saves-trumps",
        N_("Leading {other} uses up trumps that this side needs for trumping other suits."),
    ),
    "forces": Kind(
        "draws-trumps",
        N_("{card} holds no points, and often makes an opponent spend a trump on it."),
    ),
    "more-ruffs": Kind(
        "risks-ruff", N_("After {other}, the opponents get to trump more of the later tricks.")
    ),
    "breaks-pair": Kind(
        "saves-pair", N_("{other} breaks up {cards}, which could be shown as the Pair.")
    ),
    "opens": Kind(
        "asks-for-trump",
        N_("{card} often gets the trump shown, and this side usually has more trumps."),
    ),
    "opens-for-them": Kind(
        "hides-trump",
        N_("{other} often gets the trump shown, and the opponents usually have more trumps."),
    ),
    "annuls": Kind(
        "hides-trump",
        N_(
            "This way the trump more often stays hidden to the end, which throws in a deal that "
            "is going badly."
        ),
    ),
    "avoids-annulling": Kind(
        "asks-for-trump",
        N_(
            "Otherwise the trump may stay hidden to the end, which throws in a deal that is going"
            " well."
        ),
    ),
    "ask": Kind(
        "asks-for-trump",
        count(
            "{seat} is winning {number} point in this trick, and a discard cannot take it.",
            "{seat} is winning {number} points in this trick, and a discard cannot take them.",
        ),
    ),
    "ask-wins": Kind("asks-for-trump", N_("After asking, this side usually takes the trick.")),
    "ask-may-win": Kind("asks-for-trump", N_("After asking, this side often takes the trick.")),
    "ask-for-pair": Kind(
        "saves-pair",
        N_("The Pair can be said only once the trump is shown, and this side may hold it."),
    ),
    "ask-more-trumps": Kind(
        "asks-for-trump",
        N_("This side usually has more trumps, and they count only once the trump is shown."),
    ),
    "ask-reverses": Kind(
        "asks-for-trump", N_("Asking will probably reverse the ranks, and make {cards} high.")
    ),
    "no-need-to-ask": Kind(
        "hides-trump",
        N_("After {card}, partner usually wins this trick, so there is no need to ask."),
    ),
    "ask-in-vain": Kind(
        "hides-trump", N_("Even after asking, the opponents usually take this trick.")
    ),
    "ask-helps-them": Kind(
        "hides-trump",
        N_("The opponents usually have more trumps, which do not count while the trump is hidden."),
    ),
    "ask-lets-them-ruff": Kind(
        "hides-trump", N_("Once the trump is shown, the opponents trump more of the later tricks.")
    ),
    "ask-costs-trump": Kind(
        "saves-trumps",
        N_("Whoever asks must play a trump if they can, so asking usually costs one."),
    ),
    "ask-spoils": Kind(
        "hides-trump", N_("Asking will probably reverse the ranks, and make {cards} low.")
    ),
    "hand-flat": Kind(
        None,
        count(
            "The hand has {number} point, and only one card of each suit.",
            "The hand has {number} points, and only one card of each suit.",
        ),
    ),
    "worth": Kind(
        None, N_("With the choice of trump, it typically brings the side about {points} points.")
    ),
    "within-reach": Kind("underbids", N_("A bid of {bid} is made more often than not.")),
    "takes-over": Kind(
        "underbids",
        N_("Partner has the bid, but the side usually makes {bid} if this hand chooses the trump."),
    ),
    "competes": Kind(
        "underbids",
        N_(
            "After a pass, the opponents often choose the trump and make their bid. Bidding {bid}"
            " makes that harder."
        ),
    ),
    "has-chances": Kind("underbids", N_("A bid of {bid} is often made.")),
    "pushes": Kind(
        "underbids",
        N_("Bidding {bid} makes the opponents go higher if they want to choose the trump."),
    ),
    "out-of-reach": Kind("overbids", N_("A bid of {bid} fails more often than not.")),
    "far-out-of-reach": Kind("overbids", N_("A bid of {bid} usually fails.")),
    "at-the-limit": Kind("overbids", N_("A bid of {bid} is no safe bet: it often fails.")),
    "they-may-fail": Kind("overbids", N_("Left with the bid, the opponents often fall short.")),
    "leaves-it-to-partner": Kind(
        "overbids", N_("After a pass, partner often gets to choose the trump.")
    ),
    "can-bid-later": Kind(
        "reads-auction",
        N_("A pass is not final: if the auction goes on, the hand can hear more and still bid."),
    ),
    "partner-bid": Kind(
        "reads-auction",
        N_("Partner's bidding usually shows three of a suit, or a jack with another."),
    ),
    "opponent-passed": Kind(
        "reads-auction", N_("{opponent} passed, and so usually has no good suit.")
    ),
    "opponent-bid": Kind(
        "reads-auction",
        N_("{opponent}'s bidding usually shows three of a suit, or a jack with another."),
    ),
    "their-bid-is-made": Kind(
        "doubles", N_("Against {cards}, a bid of {bid} is made more often than not.")
    ),
    "our-bid-is-made": Kind(
        "doubles", N_("With {cards}, a bid of {bid} is made more often than not.")
    ),
    "their-bid-fails": Kind(
        "doubles", N_("Against {cards}, a bid of {bid} fails more often than not.")
    ),
    "our-bid-fails": Kind("doubles", N_("With {cards}, a bid of {bid} fails more often than not.")),
    "even-bid": Kind(
        "doubles",
        N_("A bid of {bid} is made about as often as it fails, so a higher stake gains nothing."),
    ),
    "raises-gain": Kind(None, N_("A higher stake makes a likely win bigger.")),
    "raises-loss": Kind(None, N_("A higher stake would make a likely loss bigger.")),
}
