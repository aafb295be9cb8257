"""Tricks, card points and the trump. A bid means nothing before those, so play has begun."""

from twentynine.features.lesson.script import Beat, Chapter, PreparedDeal, others, point_to
from twentynine.game import Seat
from twentynine.game.errors import N_

_TRICKS = (
    Beat(N_("Four people play, in two sides. You and North are partners, against East and West.")),
    Beat(
        N_(
            "These cards are your hand. Each is of one suit: "
            "spades ♠, hearts ♥, clubs ♣ or diamonds ♦."
        ),
        "hand",
    ),
    Beat(
        N_(
            "A suit has eight cards: "
            "the jack J, queen Q, king K and ace A, and the numbers 7 to 10."
        ),
        "hand",
    ),
    Beat(
        N_(
            "Going clockwise, each player plays one card, and those four are a trick. "
            "To play first is to lead."
        ),
        "trick",
    ),
    *others("JD 7D TD"),
    Beat(
        N_(
            "West led a diamond. "
            "You must follow suit, which is to play the same suit if you can: tap K♦."
        ),
        "hand",
        "KD",
        "KD",
        N_("That follows suit too, but save it for the next trick. Play K♦."),
    ),
    Beat(
        N_(
            "The highest card of the suit led wins the trick. "
            "From the top, the order is J 9 A 10 K Q 8 7."
        ),
        "trick",
    ),
    Beat(
        N_("So West's jack, J♦, wins this trick. The winner leads to the next one."), "trick", "JD"
    ),
    Beat(
        N_(
            "To help you remember the order, your hand is sorted. "
            "In each suit, the highest card is on the left."
        ),
        "hand",
    ),
    *others("8D QD AD"),
    Beat(N_("Follow suit again. Which of your cards beats the ace, A♦?"), action="9D"),
    Beat(N_("In this game a nine beats an ace. You have won your first trick!"), "trick", "9D"),
)

_CARD_POINTS = (
    Beat(
        N_(
            "You win tricks for the card points in them. "
            "A jack is worth 3, a nine 2, an ace 1 and a ten 1."
        ),
        "trick",
        "9D AD",
    ),
    Beat(
        N_(
            "The other cards are worth nothing. "
            "That makes 7 card points in each suit, and 28 in all."
        ),
        "trick",
        "8D QD",
    ),
    Beat(
        N_("Partners count their card points together. This nine and ace give your side 3."),
        "points",
    ),
    point_to(
        "7H", N_("You won the trick, so you may lead any card. Lead 7♥, which is worth nothing.")
    ),
    *others("QH JH KH"),
    Beat(N_("North's jack wins, so its 3 card points go to your side."), "points"),
    *others("JC 7C"),
    Beat(
        N_(
            "Your partner has led the highest club. "
            "Which of your clubs adds a card point to the trick?"
        ),
        action="AC",
        otherwise=N_("That club is worth nothing. Play A♣, which is worth 1."),
    ),
    *others("KC"),
    Beat(
        N_(
            "Your side has 10 now. Add card points when your partner is winning a trick, and hold "
            "them back when the other side is."
        ),
        "points",
    ),
)

_TRUMP = (
    Beat(
        N_(
            "One suit is chosen to beat the other three. "
            "It is the trump, and its cards are called trumps."
        ),
        "trump",
    ),
    Beat(
        N_(
            "North chose this trump in secret. "
            "It lies face down, with no power, until somebody cannot follow suit."
        ),
        "trump",
    ),
    *others("8H 9H"),
    Beat(
        N_(
            "You have no heart, so you cannot follow suit. "
            "You must ask for the trump, which reveals it to everyone."
        ),
        "trump",
        action="reveal",
    ),
    Beat(
        N_("Spades are trump! The card in the corner only marks that suit, and is never played."),
        "trump",
    ),
    Beat(
        N_("Even your lowest trump beats East's 9♥: play 7♠."),
        "hand",
        "7S",
        "7S",
        N_("Only a trump can win this trick, and your lowest is enough. Play {action}."),
    ),
    *others("TH"),
    Beat(
        N_(
            "That is called trumping. "
            "You may do it only when you cannot follow suit, and you never have to."
        ),
        "trick",
        "7S",
    ),
    point_to("8C", N_("Lead 8♣, which risks no card points, and watch your partner.")),
    *others("9C KS TC"),
    Beat(N_("North had no club left, and trumped West's 9♣."), "trick", "KS"),
    *others("JS 8S"),
    Beat(N_("A trump has been led. Follow suit as usual."), action="TS"),
    *others("QS 9S AH"),
    Beat(N_("Play your last card."), action="QC"),
    *others("AS"),
    Beat(
        N_(
            "Eight tricks use up all the cards, and make one deal. "
            "Your side took 24 of the 28 card points."
        ),
        "points",
    ),
)

DEAL = PreparedDeal(
    Seat.S,
    {
        "N": "JS 9S 8H 7D QD JH JC KS",
        "E": "AD KH 7C 8S TD 9H TC AH",
        "S": "KD 7H 8C QC 9D AC TS 7S",
        "W": "8D QH KC AS JD TH 9C QS",
    },
    (
        Chapter("tricks", N_("Which card wins"), _TRICKS),
        Chapter("points", N_("What cards are worth"), _CARD_POINTS),
        Chapter("trump", N_("The secret"), _TRUMP),
    ),
    unshown="pass 16 pass pass pass trump:S",
)
