"""The ideas that reasons are filed under. The codes are public, and are stored in puzzles."""

from twentynine.analysis.types import Theme
from twentynine.game.errors import N_
from twentynine.words.language import Language

THEMES = {
    "draws-trumps": (
        N_("Drawing trumps"),
        N_("When the opponents' trumps threaten your side's winners, lead trumps to draw them."),
    ),
    "saves-trumps": (
        N_("Saving trumps"),
        N_("Keep a trump for a trick that needs it and is worth it."),
    ),
    "hides-trump": (
        N_("Keeping the trump hidden"),
        N_("Do not ask for the trump when showing it helps the opponents more than you."),
    ),
    "asks-for-trump": (
        N_("Asking at the right time"),
        N_("Ask for the trump when the trick is worth taking and a trump may take it."),
    ),
    "cashes-winner": (
        N_("Cashing a winner"),
        N_("Bring a card's points home while it is safe, before it can be trumped or captured."),
    ),
    "takes-trick": (
        N_("Taking the trick"),
        N_("Before you play low, see whether one of your cards can win the trick."),
    ),
    "risks-ruff": (
        N_("Running into a trump"),
        N_("Keep your points out of a suit that an opponent may be ready to trump."),
    ),
    "feeds-partner": (
        N_("Feeding your partner"),
        N_("When your partner is likely to win the trick, put points on it."),
    ),
    "feeds-opponents": (
        N_("Feeding the opponents"),
        N_("When the opponents are likely to win the trick, give them your cheapest card."),
    ),
    "guards-nine": (
        N_("Guarding a nine"),
        N_("While the jack is out, hold on to the nine and a low card beside it."),
    ),
    "keeps-winner": (
        N_("Keeping a winner"),
        N_("Do not spend a card now that can win a trick of its own later."),
    ),
    "partners-void": (
        N_("Your partner's empty suit"),
        N_("Lead a suit that your partner has run out of, so that they can trump it."),
    ),
    "makes-void": (
        N_("Emptying a suit"),
        N_("Get rid of a short suit, so that you can trump it later."),
    ),
    "chooses-lead": (
        N_("Choosing the lead"),
        N_("Before you lead, count which higher cards are still out, and who may trump."),
    ),
    "saves-pair": (
        N_("The Pair"),
        N_("Keep the king and queen of trumps together until you can say Pair, and then say it."),
    ),
    "counts-points": (
        N_("Counting the points"),
        N_("Count what each side still needs, and play for the tricks that hold it."),
    ),
    "reads-auction": (
        N_("Reading the auction"),
        N_("A bid shows jacks and a long suit, and a pass shows few of them."),
    ),
    "overbids": (
        N_("Bidding too high"),
        N_("Bid no more than your long suit and your jacks can bring in."),
    ),
    "underbids": (
        N_("Bidding too little"),
        N_("With a good suit or jacks, bid: the side that chooses the trump has the advantage."),
    ),
    "outbids-partner": (
        N_("Bidding over your partner"),
        N_("Raise your partner's bid only when your own suit is far better."),
    ),
    "chooses-trump": (
        N_("Choosing the trump"),
        N_("Choose your longest and highest suit. With no good suit, weigh any other call."),
    ),
    "doubles": (
        N_("Doubling"),
        N_("Raise the stake only when your side is clearly more likely to win than to lose."),
    ),
    "single-hand": (
        N_("The single hand"),
        N_("Play alone only when hardly a card of yours can be beaten."),
    ),
}
"""The name and the advice for each code."""


def describe_theme(code: str, language: Language) -> Theme:
    name, advice = THEMES[code]
    return {"code": code, "name": language.say(name), "advice": language.say(advice)}
