"""What the player is asked, and the help that goes with it."""

from twentynine.bots.levels import CAN_SEARCH
from twentynine.game import Bid, Card, Phase, TrumpCall, View, Word
from twentynine.game.actions import NO_TRUMP, REVERSE_NO_TRUMP, REVERSE_SUIT_CALLS, SEVENTH
from twentynine.game.cards import pair_of
from twentynine.game.contract import STAKE_AFTER
from twentynine.game.errors import N_
from twentynine.game.scoring import bid_worth
from twentynine.terminal.drawing import in_game_order
from twentynine.words.language import Language

_RAISES = {
    Word.DOUBLE: N_("{seat} needs {bid}. Type double to play for {points} game points, or pass."),
    Word.REDOUBLE: N_(
        "They have doubled. Type redouble to play for {points} game points, or pass."
    ),
    Word.SET: N_("They have redoubled. Type set to play for {points} game points, or pass."),
}
_OTHER_CALLS: dict[TrumpCall, tuple[str, str]] = {
    SEVENTH: ("seventh", N_("the suit of the seventh card that you will be dealt")),
    NO_TRUMP: ("none", N_("no suit is trump")),
    REVERSE_NO_TRUMP: ("reverse", N_("no suit is trump, and the 7 ranks highest")),
    REVERSE_SUIT_CALLS[0]: ("reverse h", N_("the suit that you name, and the 7 ranks highest")),
}
_COACH = (
    ("hint", N_("ask what the expert would do, and why")),
    ("review", N_("show the mistakes of the last finished deal")),
)
_COMMANDS = (
    *(_COACH if CAN_SEARCH else ()),
    ("last", N_("show the previous trick")),
    ("table", N_("show the table again")),
    ("undo", N_("take back your last decision in this deal")),
    ("rules", N_("show the rules in force")),
    ("lang", N_("list the languages, or change to one, as in lang bn")),
    ("quit", N_("save and leave")),
)
_ADVICE = {
    Phase.AUCTION: N_(
        "A bid is the card points that your side promises to take. A jack is worth 3, a nine 2, "
        "an ace or a ten 1. The highest bidder chooses the trump."
    ),
    Phase.TRUMP: N_("Your call stays secret, and has no effect, until somebody asks for it."),
    Phase.STAKE: N_("The stake is what the deal is worth, whether the bid is made or lost."),
    Phase.SINGLE: N_(
        "In a single hand you lead, your partner sits out, there is no trump, "
        "and you must win every trick."
    ),
    Phase.PLAY: N_(
        "Follow suit if you can. Cards rank J 9 A 10 K Q 8 7, unless reversed ranks are revealed."
    ),
    Phase.OVER: N_("The deal is over. Press Enter for the next."),
}


def question(view: View, language: Language) -> str:
    """What the seat to act may do."""
    legal, say = view.legal_actions, language.say
    if view.phase is Phase.AUCTION:
        return _bid_question(view, language)
    if view.phase is Phase.TRUMP:
        return say("Choose the trump: s, h, d or c.")
    if view.phase is Phase.STAKE:
        word = Word(legal[-1])
        points = bid_worth(view.bid or 0, STAKE_AFTER[word], view.rules)
        return say(_RAISES[word], seat=view.bidder, bid=view.bid, points=points)
    if view.phase is Phase.SINGLE and Word.SINGLE in legal:
        pattern = N_("Type single to try for every trick alone ({points} game points), or pass.")
        return say(pattern, points=view.rules.single_hand)
    if view.phase is Phase.SINGLE:
        return say("Your hand cannot lose, so it may not be played alone. Type pass.")
    return _card_question(view, language)


def reminder(view: View, language: Language) -> str | None:
    """A line about the seat's own seventh card, which is not drawn with the hand."""
    if view.seventh_card and not view.reveal:
        pattern = N_("Your seventh card, {card}, lies face down until the reveal.")
        return language.say(pattern, card=view.seventh_card)
    return None


def pair_notice(view: View, language: Language) -> str | None:
    if Word.PAIR in view.legal_actions and view.trump:
        pattern = N_("*** You hold the Pair, {cards}! Type pair to show it before you play. ***")
        return language.say(pattern, cards=pair_of(view.trump))
    return None


def other_calls(view: View, language: Language) -> list[tuple[str, str]]:
    """The trump calls on offer besides the four suits: what to type, and what it means."""
    return [
        (typed, language.say(meaning))
        for call, (typed, meaning) in _OTHER_CALLS.items()
        if call in view.legal_actions
    ]


def _bid_question(view: View, language: Language) -> str:
    bids = [action.points for action in view.legal_actions if isinstance(action, Bid)]
    higher = [bid for bid in bids if bid != view.bid]
    if view.bid in bids and not higher:
        pattern = N_("Type hold to take over {bid}, or pass.")
    elif view.bid in bids:
        pattern = N_("Type hold to take over {bid}, bid higher (up to {top}), or pass.")
    elif len(bids) == 1:
        pattern = N_("Bid {top}, or pass.")
    else:
        pattern = N_("Bid from {lowest} to {top}, or pass.")
    return language.say(pattern, bid=view.bid, lowest=bids[0], top=bids[-1])


def _card_question(view: View, language: Language) -> str:
    cards = tuple(in_game_order(card for card in view.legal_actions if isinstance(card, Card)))
    led = view.trick[0][1].suit if view.trick else None
    if not cards and led:
        pattern = N_("You cannot follow {suit}. Type reveal, or press Enter, to ask for the trump.")
    elif not cards:
        pattern = N_("Only your seventh card is left. Type reveal to pick it up.")
    elif Word.REVEAL in view.legal_actions:
        pattern = N_(
            "You cannot follow {suit}. Type reveal to ask for the trump, or play any card."
        )
    elif len(view.legal_actions) == 1:
        pattern = N_("You can only play {cards}. Type it, or press Enter.")
    elif led is None:
        pattern = N_("Your lead: play any card.")
    elif cards[0].suit is led:
        pattern = N_("Follow {suit}: {cards}")
    elif len(cards) < len(view.hand):
        pattern = N_("You asked for the trump, so you must play one of these: {cards}")
    else:
        pattern = N_("You cannot follow {suit}: play any card.")
    return language.say(pattern, suit=led, cards=cards)


def advice(view: View, language: Language) -> str:
    return language.say(_ADVICE[view.phase])


def help_rows(view: View, language: Language) -> list[tuple[str, str]]:
    """What can be typed in this phase, and what it does."""
    rows = []
    if view.phase is Phase.AUCTION:
        rows.append((str(view.legal_actions[1]), N_("bid that many points")))
        if view.rules.auction == "duel":
            rows.append(("hold", N_("take over a bid at the same number, if you bid first")))
    if view.phase is Phase.TRUMP:
        rows.append(("h, hearts", N_("make that suit trump; likewise s, d and c")))
        rows += [row for call, row in _OTHER_CALLS.items() if call in view.legal_actions]
    if view.phase is Phase.STAKE:
        rows.append((f"{view.legal_actions[-1]}, y", N_("raise the stake")))
    if Word.SINGLE in view.legal_actions:
        rows.append(("single, y", N_("play alone")))
    if Word.PASS in view.legal_actions:
        rows.append(("pass, p", N_("let the turn go by")))
    if view.phase is Phase.PLAY:
        rows.append(("js, 10h", N_("play a card: its rank, then s, h, d or c")))
    if view.phase is Phase.PLAY and not view.soloist:
        if not view.reveal:
            rows.append(("reveal, r", N_("ask for the trump, when you cannot follow suit")))
        if view.rules.pair != "off":
            rows.append(("pair", N_("show the king and queen of trumps, to move the target")))
    return [(typed, language.say(meaning)) for typed, meaning in (*rows, *_COMMANDS)]
