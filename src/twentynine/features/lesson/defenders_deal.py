"""The learner passes, and defeats East's bid."""

from twentynine.features.lesson.script import Beat, Chapter, PreparedDeal, others, point_to
from twentynine.game import Seat
from twentynine.game.errors import N_

_TOO_WEAK = N_(
    "These four cards are worth nothing, so a bid would probably cost you a game point. Pass."
)

_PASSING = (
    Beat(
        N_(
            "A new deal, and this time your cards are weak. "
            "A bid that you miss costs your side a game point."
        ),
        "hand",
    ),
    Beat(
        N_(
            "So with weak cards, pass. "
            "But if the first three players all pass, the dealer has to bid 15."
        )
    ),
    *others("16"),
    Beat(N_("East bids 16, and you have no jack or nine. Pass."), "calls", "", "pass", _TOO_WEAK),
    *others("pass 17 18"),
    Beat(
        N_("You may still bid after passing, but your cards are no better. Pass again."),
        "calls",
        "",
        "pass",
        _TOO_WEAK,
    ),
    *others("pass pass trump:D"),
    Beat(
        N_("East is the bidder, so you and North are the defenders. You do not know the trump."),
        "trump",
    ),
    Beat(
        N_(
            "A defender who holds the Pair may say it too. "
            "That raises the bidder's target by 4, up to 28."
        )
    ),
)

_DEFENDING = (
    Beat(
        N_(
            "East's side needs 18 of the 28 card points. "
            "If you and North take 11, it must fall short."
        ),
        "points",
    ),
    *others("JS"),
    Beat(
        N_("You cannot beat East's jack. Follow suit, and give away no card points."),
        action="7S",
        otherwise=N_("10♠ would give East a card point. Play 7♠."),
    ),
    *others("KS QS 7H"),
    Beat(N_("Follow suit with your only heart."), action="QH"),
    *others("8H JH JC 7C"),
    Beat(
        N_(
            "Your partner has led the highest club. "
            "Which of your clubs adds a card point to the trick?"
        ),
        action="AC",
        otherwise=N_("That club is worth nothing. Play A♣, which is worth 1."),
    ),
    *others("QC 9H reveal 8D"),
    Beat(
        N_(
            "East revealed diamonds and trumped with 8♦. "
            "You have no heart either, so play a higher trump."
        ),
        "trump",
        action="TD",
        otherwise=N_("Only a trump above 8♦ can win this trick. Play 10♦."),
    ),
    *others("KH"),
    Beat(
        N_("The highest trump wins. Your side has 10 card points, and needs just 1 more."), "points"
    ),
    point_to("8C", N_("Lead 8♣, which risks no card points, and watch your partner.")),
    *others("9C QD TC"),
    Beat(N_("North trumps, and your side has 13. East can no longer reach 18."), "trick", "QD"),
    *others("TH 9D"),
    point_to("KC", N_("You cannot beat East's 9♦, so play a card that is worth nothing: K♣.")),
    *others("AH JD"),
    Beat(N_("A trump has been led. Follow suit as usual."), action="7D"),
    *others("KD AD 8S"),
    Beat(N_("Play your last card."), action="TS"),
    *others("9S AS"),
    Beat(
        N_(
            "East's side took 15 and needed 18, so it loses a game point. "
            "A black six card shows a minus score."
        ),
        "score",
    ),
    Beat(
        N_("Your own score stays at 2. Only the bidder's side wins or loses game points."), "score"
    ),
    Beat(
        N_(
            "Deals go on until a side wins the match with 6 game points, or loses it with −6. "
            "You are ready to play!"
        ),
        "score",
    ),
)

DEAL = PreparedDeal(
    Seat.N,
    {
        "N": "JH 9H TH QS JC AS AD QD",
        "E": "JD 9D 8D JS 8S 7H 7C TC",
        "S": "QH 8C KC 7S AC TS 7D TD",
        "W": "KH 8H QC KD AH 9C KS 9S",
    },
    (
        Chapter("passing", N_("With weak cards"), _PASSING),
        Chapter("defending", N_("Stopping the other side"), _DEFENDING),
    ),
)
