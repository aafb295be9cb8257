"""The learner wins the auction, and makes the bid with the help of the Pair."""

from twentynine.features.lesson.script import Beat, Chapter, PreparedDeal, others, point_to
from twentynine.game import Seat
from twentynine.game.errors import N_

_BIDDING = (
    Beat(
        N_(
            "A real deal starts with four cards each and an auction: "
            "a contest for the right to choose the trump."
        ),
        "hand",
    ),
    Beat(
        N_(
            "You compete with bids. A bid is a number from 15 to 28: "
            "the card points that you promise your side will take."
        )
    ),
    Beat(
        N_(
            "Whoever bids highest is the bidder, and chooses the trump. "
            "That bid becomes the target of the bidder's side."
        )
    ),
    Beat(
        N_(
            "The score is kept in game points. The bidder's side wins 1 by reaching its target, "
            "and loses 1 by falling short: that is the stake."
        ),
        "score",
    ),
    Beat(
        N_(
            "Your side has 1 game point already. "
            "North bid 16 in the last deal, and together you took 24."
        ),
        "score",
    ),
    Beat(
        N_(
            "Each player in turn either bids higher than the last bid, or passes. "
            "To pass is to make no bid."
        )
    ),
    Beat(
        N_("West is the dealer, who gives out the cards. The next player, North, speaks first."),
        "calls",
    ),
    *others("pass 18"),
    Beat(
        N_(
            "North passed, and East bid 18. "
            "Four hearts with the jack and nine make a strong hand, so bid 19."
        ),
        "hand",
        "JH 9H KH 7H",
        "19",
        N_(
            "These cards are too good to pass, and a higher bid is harder to make for the same "
            "stake. Bid 19."
        ),
    ),
    *others("pass pass pass"),
    Beat(
        N_(
            "Three passes in a row end the auction, so you are the bidder. "
            "Choose your best suit as trump."
        ),
        "hand",
        "JH 9H KH 7H",
        "trump:H",
        N_("You have no card of that suit. Choose hearts ♥, of which you have four."),
    ),
    Beat(N_("Everyone gets four more cards. Only you know which suit is trump."), "trump"),
)

_PAIR = (
    Beat(
        N_(
            "Your target is 19 card points, and hearts are your hidden trump. "
            "The player after the dealer leads first."
        ),
        "points",
    ),
    *others("JS KS"),
    Beat(N_("Your partner has led the highest spade. Follow suit."), action="TS"),
    *others("QS 7S 9S"),
    Beat(
        N_("You have no spade. Even the bidder must ask for the trump before trumping."),
        "trump",
        action="reveal",
    ),
    Beat(
        N_("Win the trick with your lowest trump."),
        action="7H",
        otherwise=N_("Only a trump can win this trick, and your lowest is enough. Play {action}."),
    ),
    *others("AS"),
    Beat(
        N_("The king and queen of trumps in one hand are the Pair. You hold it!"), "hand", "KH QH"
    ),
    Beat(
        N_(
            "You may say Pair on your turn, once your side has won a trick since the reveal. "
            "Say it now."
        ),
        "hand",
        "KH QH",
        "pair",
        N_("Say Pair first. It counts only while you still hold both cards."),
    ),
    Beat(
        N_("The Pair lowers your target by 4, from 19 to 15. A target never goes below 15."),
        "points",
    ),
)

_FINISH = (
    Beat(
        N_(
            "Your side has 7 card points, and its target is 15. "
            "Only a trump could beat your J♣, so play trumps first."
        ),
        "points",
    ),
    point_to("JH", N_("Lead J♥, the highest trump. It draws out the other players' trumps.")),
    *others("TH 8H AH"),
    point_to(
        "JC",
        N_(
            "Of the eight trumps, you had five and the other three have just been played. "
            "Now J♣ cannot lose: lead it."
        ),
    ),
    *others("TC QC 7C"),
    point_to(
        "7D", N_("Your side has 16 points and needed 15. You can afford to lose a trick: lead 7♦.")
    ),
    *others("8D QD JD 9D"),
    point_to("QH", N_("With no diamond, you may play any card. Trump East's 9♦ with Q♥.")),
    *others("KD AD"),
    point_to("9H", N_("Your trumps win the last two tricks. Lead 9♥.")),
    *others("TD 8S 8C"),
    Beat(N_("Play your last card."), action="KH"),
    *others("9C KC AC"),
    Beat(
        N_(
            "You reached your target, so your side has 2 game points. "
            "A red six card beside the score shows one mark for each."
        ),
        "score",
    ),
)

DEAL = PreparedDeal(
    Seat.W,
    {
        "N": "8S 7S QD KC JS 8H AD QC",
        "E": "JD 9D 9S AH KS 7C AC 8C",
        "S": "JH 9H KH 7H TS QH JC 7D",
        "W": "AS QS TH KD TD 8D 9C TC",
    },
    (
        Chapter("bidding", N_("Making a promise"), _BIDDING),
        Chapter("pair", N_("King and queen"), _PAIR),
        Chapter("finishing", N_("Keeping the promise"), _FINISH),
    ),
)
