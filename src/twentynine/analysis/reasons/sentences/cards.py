"""What follows from a count in the play. {card} is the better move, and {other} the worse."""

from twentynine.analysis.reasons.sentences.kind import Kind
from twentynine.game.errors import N_
from twentynine.words.second_person import count

CARDS = {
    # Winning this trick
    "take": Kind("takes-trick", N_("{card} takes the trick, and {other} gives it up.")),
    "try-to-take": Kind(
        "takes-trick", N_("Go for the trick with {card}, since {other} is more easily beaten.")
    ),
    "beat-it": Kind(
        "takes-trick", N_("Go for the trick with {card}, since {other} cannot win it.")
    ),
    "trump-it": Kind(
        "takes-trick", N_("Trump it with {card}, rather than leave it to them with {other}.")
    ),
    "trump-high": Kind(
        "takes-trick", N_("Trump high with {card}, since {other} may be overtrumped.")
    ),
    "make-sure": Kind(
        "takes-trick",
        N_("So protect the trick with {card}: after {other} an opponent may take it."),
    ),
    "cash": Kind("cashes-winner", N_("Cash {card}, rather than risk the trick with {other}.")),
    "cash-at-a-risk": Kind(
        "cashes-winner", N_("{card} may be trumped, but it is still a better try than {other}.")
    ),
    "cash-safely": Kind(
        "cashes-winner", N_("So nobody can beat {card}: cash it before leading {other}.")
    ),
    "lead-to-void": Kind(
        "partners-void", N_("Lead {card} rather than {other}, so that partner can trump it.")
    ),
    "lead-to-likely-void": Kind(
        "partners-void",
        N_("Partner may have none, and can then trump {card}: lead it, not {other}."),
    ),
    "lead-to-partner": Kind(
        "chooses-lead",
        N_("By the bids and play so far partner may well hold it, so lead {card}, not {other}."),
    ),
    "put-partner-in": Kind(
        "chooses-lead", N_("So {card} may pass the lead to partner, and {other} would not.")
    ),
    "lead-from-length": Kind(
        "chooses-lead", N_("So {card} is less likely than {other} to be their trump: lead it.")
    ),
    "take-the-lead": Kind(
        "cashes-winner", N_("Win with {card}, not {other}, to have the lead and cash it.")
    ),
    # Losing it
    "may-be-trumped": Kind(
        "risks-ruff", N_("So an opponent may trump {other}: lead {card} instead.")
    ),
    "trick-may-be-trumped": Kind(
        "risks-ruff",
        N_("So an opponent may trump this trick: play {card}, and do not risk {other}."),
    ),
    "may-be-overtrumped": Kind(
        "saves-trumps", N_("So {other} may be overtrumped: keep it, and play {card}.")
    ),
    "may-be-captured": Kind(
        "feeds-opponents", N_("An opponent may capture {other} and its points, so play {card}.")
    ),
    "nine-may-be-captured": Kind(
        "guards-nine", N_("An opponent may capture {other} and its points, so play {card}.")
    ),
    "trick-may-be-lost": Kind(
        "feeds-opponents",
        N_("So an opponent may take this trick: play {card}, and do not risk {other}."),
    ),
    "likely-theirs": Kind(
        "chooses-lead", N_("So {other} hands the opponents the trick more often than {card} does.")
    ),
    # The points in it
    "feed": Kind(
        "feeds-partner",
        count(
            "Put points on it: {card} adds {number} point more than {other}.",
            "Put points on it: {card} adds {number} points more than {other}.",
        ),
    ),
    "feed-in-hope": Kind(
        "feeds-partner",
        N_(
            "Partner may well hold it and win the trick, so put in the points of {card}, "
            "not {other}."
        ),
    ),
    "feed-for-a-trump": Kind(
        "feeds-partner",
        N_("So partner may trump this trick: give it the points of {card}, not {other}."),
    ),
    "feed-at-a-risk": Kind(
        "feeds-partner",
        N_(
            "The trick may be lost, but it is the best chance for the points of {card}, "
            "so keep {other}."
        ),
    ),
    "give-least": Kind(
        "feeds-opponents",
        count(
            "Give away as little as possible: {other} has {number} point more than {card}.",
            "Give away as little as possible: {other} has {number} points more than {card}.",
        ),
    ),
    "reach-it": Kind("counts-points", N_("Go for it with {card}, and do not wait with {other}.")),
    "deny-it": Kind("counts-points", N_("That is likelier after {other}, so play {card}.")),
    "play-for-partner": Kind(
        "counts-points", N_("Play for partner to hold it: then {card} does better than {other}.")
    ),
    "play-for-opponent": Kind(
        "counts-points",
        N_("Guard against {opponent} holding it: then {card} does better than {other}."),
    ),
    # The tricks to come
    "cash-early": Kind(
        "cashes-winner",
        N_("Play {card} now, not {other}: the longer it waits, the likelier it is to be trumped."),
    ),
    "use-or-lose": Kind(
        "cashes-winner", N_("Play {card} now, not {other}: it may get no other chance to win.")
    ),
    "bank": Kind(
        "cashes-winner",
        count(
            "Play {card} now, not {other}, to bank its point before it is captured.",
            "Play {card} now, not {other}, to bank its {number} points before it is captured.",
        ),
    ),
    "give-before-lost": Kind(
        "feeds-partner",
        N_("Kept back, {card} may be lost, so give it to partner now instead of {other}."),
    ),
    "keep": Kind("keeps-winner", N_("Keep {other} to win a later trick, and play {card}.")),
    "keep-second": Kind(
        "keeps-winner", N_("Once that has gone, {other} can win a trick: keep it, and play {card}.")
    ),
    "keep-higher": Kind(
        "keeps-winner",
        N_("Neither card beats it, so play {card} and keep the higher one, {other}."),
    ),
    "keep-to-catch": Kind("keeps-winner", N_("Keep {other} to catch it later, and play {card}.")),
    "keep-trump": Kind(
        "saves-trumps", N_("Save the trump {other} for a later trick, and play {card}.")
    ),
    "under-trump": Kind(
        "saves-trumps", N_("{other} cannot beat it, so do not waste a trump: play {card}.")
    ),
    "keep-likely-trump": Kind(
        "saves-trumps", N_("{other} is likelier than {card} to be a trump, so keep it.")
    ),
    "spare": Kind(
        "keeps-winner", N_("{card} is enough for this trick, and saves {other} for another.")
    ),
    "spare-trump": Kind(
        "saves-trumps", N_("{card} is enough for this trick, and saves {other} for another.")
    ),
    "spare-at-a-risk": Kind(
        "keeps-winner", N_("{card} may be beaten, but risk it, and save {other} for another trick.")
    ),
    "spare-trump-at-a-risk": Kind(
        "saves-trumps", N_("{card} may be beaten, but risk it, and save {other} for another trick.")
    ),
    "not-over-partner": Kind(
        "keeps-winner",
        N_("There is no need to beat partner with {other}: save it, and play {card}."),
    ),
    "not-trump-partner": Kind(
        "saves-trumps",
        N_("There is no need to beat partner with {other}: save it, and play {card}."),
    ),
    "guard": Kind(
        "keeps-winner",
        N_("Keep {other} as a guard, so that {held} need not fall to that card, and play {card}."),
    ),
    "guard-nine": Kind(
        "guards-nine",
        N_("Keep {other} as a guard, so that {held} need not fall to that card, and play {card}."),
    ),
    "drive-out": Kind(
        "chooses-lead", N_("Play {card}, not {other}, to bring it out and make {held} a winner.")
    ),
    "catch": Kind("cashes-winner", N_("Lead {card}, not {other}, and it may have to fall.")),
    "empty-suit": Kind(
        "makes-void", N_("Get rid of {card} rather than {other}, to be able to trump {suit} later.")
    ),
    "draw": Kind(
        "draws-trumps",
        N_("Lead {card}, not {other}, to draw the opponents' trumps before they can use them."),
    ),
    "force-out": Kind(
        "draws-trumps", N_("Lead {card}, not {other}, to make them spend a higher trump on it.")
    ),
    "trump-first": Kind(
        "draws-trumps", N_("{other} can be trumped and {card} cannot, so lead the trump first.")
    ),
    "draw-first": Kind(
        "draws-trumps", N_("Draw them with {card} first, so that {other} is not trumped.")
    ),
    "force": Kind(
        "chooses-lead",
        N_("Lead {card}, not {other}: to win it they must spend a trump on a card with no points."),
    ),
    "stop-drawing": Kind(
        "saves-trumps", N_("So leading {other} draws none of theirs: keep it, and lead {card}.")
    ),
    "keep-for-trumping": Kind(
        "saves-trumps", N_("Keep {other} for trumping another suit, and lead {card}.")
    ),
    "keep-pair": Kind(
        "saves-pair", N_("{other} breaks up what could be the Pair, so play {card}.")
    ),
    "before-reversing": Kind(
        "keeps-winner", N_("{other} would then outrank {card}, so keep it and play {card} now.")
    ),
    # The hidden trump
    "open-trump": Kind(
        "asks-for-trump",
        N_("{card} gets the trump shown sooner than {other}, which helps the bidder's side."),
    ),
    "keep-hidden": Kind(
        "hides-trump",
        N_("{other} may get the trump shown, which helps the opponents, so play {card}."),
    ),
    "ask-to-win": Kind(
        "asks-for-trump", N_("Ask for the trump to try to take it: {other} cannot win it.")
    ),
    "ask-to-protect": Kind(
        "asks-for-trump", N_("Asking gives a better chance of the trick than {other} does.")
    ),
    "ask-for-trumps": Kind(
        "asks-for-trump",
        N_("Ask, rather than play {other}: this side's trumps count only once they are shown."),
        N_("Ask, rather than play {other}: our trumps count only once they are shown."),
    ),
    "ask-to-pair": Kind(
        "saves-pair",
        N_("Ask, rather than play {other}: a Pair counts only once the trump is shown."),
    ),
    "ask-to-reverse": Kind(
        "asks-for-trump", N_("Ask, rather than play {other}: that would make {cards} high.")
    ),
    "leave-to-partner": Kind(
        "hides-trump", N_("So there is no need to ask for the trump: play {card}.")
    ),
    "hide-their-trumps": Kind(
        "hides-trump",
        N_("Their trumps do not count until it is shown, so play {card} and do not ask."),
    ),
    "their-pair": Kind(
        "hides-trump",
        N_(
            "Once the trump is shown the opponents may say Pair, so play {card} and do not ask yet."
        ),
    ),
    "ask-wastes-trump": Kind(
        "saves-trumps", N_("Whoever asks must play a trump, so save it and play {card}.")
    ),
    "ask-cannot-win": Kind(
        "hides-trump", N_("Asking would seldom win this trick, so play {card} and leave it hidden.")
    ),
    "ask-would-reverse": Kind(
        "hides-trump", N_("That would make {cards} low, so play {card} and do not ask.")
    ),
    "throw-in": Kind(
        "hides-trump",
        N_("The deal is going badly, and is thrown in if the trump stays hidden: play {card}."),
    ),
    "not-thrown-in": Kind(
        "asks-for-trump",
        N_("The deal is going well, but after {other} it may be thrown in with the trump hidden."),
    ),
    "pair": Kind("saves-pair", N_("The Pair moves the target from {bid} to {target}.")),
    # Beside any of those
    "worth-the-points": Kind(None, N_("That is worth the points that {card} may give away now.")),
    "worth-the-trick": Kind(None, N_("That is worth more than this trick.")),
    "close": Kind(None, N_("It is a close choice.")),
    "as-good-as-won": Kind(None, N_("The deal is as good as won, whatever is played now.")),
    "as-good-as-lost": Kind(None, N_("The deal is as good as lost, whatever is played now.")),
    "no-count": Kind(
        None, N_("No simple count shows why: the gain appears when the deal is played out.")
    ),
}
