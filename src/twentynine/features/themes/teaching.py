"""A few lines on each theme: what to count or notice, and what follows from it."""

from twentynine.features.drill.questions import Topic
from twentynine.game.errors import N_

TEACHING = {
    "draws-trumps": (
        N_("There are eight trumps. Take away your own and those played, and the rest are out."),
        N_(
            "Each round that both opponents follow takes two of theirs. Stop when they have "
            "none, and then cash your other winners."
        ),
    ),
    "saves-trumps": (
        N_("A trump wins only one trick, so see how many points lie in this one."),
        N_(
            "If it holds none, or your partner is sure to win it, throw a small card of another "
            "suit."
        ),
    ),
    "hides-trump": (
        N_("While the trump lies face down, nobody can trump, and the top card of a suit wins."),
        N_(
            "The bidder usually has the most trumps. As a defender, do not open them for a trick "
            "with few points."
        ),
    ),
    "asks-for-trump": (
        N_("When you cannot follow suit, count the points in the trick and see who is winning it."),
        N_("If an opponent is winning it with a jack or a nine, that is usually the time to ask."),
    ),
    "cashes-winner": (
        N_(
            "A suit has only eight cards. The first round is seldom trumped, and the second "
            "often is."
        ),
        N_(
            "Remember which high cards have gone. Once the jack is played, the nine is the top "
            "card."
        ),
    ),
    "takes-trick": (
        N_("Find the card that is winning, and see who is still to play."),
        N_(
            "When you play last, any higher card wins. Use one whose points might otherwise be "
            "lost."
        ),
    ),
    "risks-ruff": (
        N_(
            "Count the suit: your own cards, and those played. The fewer are left, the likelier "
            "that somebody has none."
        ),
        N_(
            "An opponent who did not follow a suit may trump it next time, so keep your jack and "
            "nine out of it."
        ),
    ),
    "feeds-partner": (
        N_("First check whether an opponent who is still to play can beat your partner's card."),
        N_("If not, give a ten, an ace or a nine that is unlikely to win a trick of its own."),
    ),
    "feeds-opponents": (
        N_("Kings, queens, eights and sevens are worth no points, so give those first."),
        N_("One point often decides a deal. Even a ten is too much, if you have a choice."),
    ),
    "guards-nine": (
        N_("A nine is worth 2 points, and in its suit only the jack beats it."),
        N_(
            "When an opponent leads the jack, play your low card. If you threw that away "
            "earlier, the nine must fall."
        ),
    ),
    "keeps-winner": (
        N_("Before you spend a high card, work out which higher ones are still out."),
        N_(
            "If there are none, it may win a later trick. Play a smaller card when that does the "
            "same job."
        ),
    ),
    "partners-void": (
        N_("Notice each time that your partner does not follow suit."),
        N_(
            "Leading that suit works best while your partner still has trumps, and both "
            "opponents must follow."
        ),
    ),
    "makes-void": (
        N_("You can trump a suit only once you have none of it left."),
        N_(
            "When you must throw a card away, a lone low one is often best, as long as you hold "
            "a trump to use."
        ),
    ),
    "chooses-lead": (
        N_("Whoever leads gives each opponent the chance to play after them."),
        N_(
            "With no sure winner, lead a card that is worth no points, from a suit where you "
            "have no nine to guard."
        ),
    ),
    "saves-pair": (
        N_("Where the rules have a Pair, it moves the target in favour of the side that says it."),
        N_(
            "You need both cards in your hand after the trump is shown, so play other cards "
            "until then."
        ),
    ),
    "counts-points": (
        N_("A jack is worth 3, a nine 2, and an ace or a ten 1. That makes 7 in each suit."),
        N_(
            "If a sure trick brings all that you need, take it now. If the safe play leaves you "
            "short, take the risk."
        ),
    ),
    "reads-auction": (
        N_("Remember who bid and who passed at once. Each was looking at only four cards."),
        N_("A jack that you cannot see is more likely with a player who bid."),
    ),
    "overbids": (
        N_("The length of your best suit matters more than points scattered over several."),
        N_(
            "Each higher bid is harder for the opponents too. Let them have it, and try to "
            "defeat it."
        ),
    ),
    "underbids": (
        N_(
            "Three cards of a suit, or a jack with another of its suit, are usually enough for a "
            "low bid."
        ),
        N_("Four more cards are to come, and your partner will bring points too."),
    ),
    "outbids-partner": (
        N_("Bidding over your partner raises your own side's target."),
        N_("Your jacks will help whichever of you chooses the trump."),
    ),
    "chooses-trump": (
        N_("Length comes first: even the lowest trump beats the jack of another suit."),
        N_("Between two suits of the same length, prefer the one with the jack or the nine."),
    ),
    "doubles": (
        N_(
            "A double raises the loss as much as the win. A high bid and jacks in your own hand "
            "are the reasons for one."
        ),
        N_(
            "Look at the score too. If a plain win would end the match, a higher stake gains "
            "nothing."
        ),
    ),
    "single-hand": (
        N_("You must win all eight tricks, with no trump and no partner."),
        N_(
            "Go through each suit from the top. One higher card that does not fall under yours "
            "loses the deal."
        ),
    ),
}
"""They follow the theme's own advice."""

DRILLS: dict[str, Topic] = {
    "draws-trumps": "trumps",
    "saves-trumps": "trumps",
    "risks-ruff": "voids",
    "partners-void": "voids",
    "counts-points": "points",
}
