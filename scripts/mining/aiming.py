"""Cheap signs that the coach may file two moves under a theme. They spare most of the searches."""

from collections.abc import Callable, Iterable

from twentynine import View
from twentynine.analysis.reasons.facts import Facts
from twentynine.game import Action, Card, Suit, Word
from twentynine.game.cards import of_suit, pair_of, points_in
from twentynine.game.outlook import needs

# With no more than this many cards of a suit out, a seat may well have none.
FEW = 3
# The card points that the seats still to play may well add to a trick.
ADDED = 2


def may_show(themes: Iterable[str], view: View, better: Action, other: Action) -> bool:
    """A theme with no sign may show anywhere."""
    facts = Facts(view)
    return any(_may_show(theme, facts, better, other) for theme in themes)


def _may_show(theme: str, facts: Facts, better: Action, other: Action) -> bool:
    if theme == "hides-trump":
        return other is Word.REVEAL
    if theme == "asks-for-trump":
        return better is Word.REVEAL
    if theme not in SIGNS:
        return True
    are_cards = isinstance(better, Card) and isinstance(other, Card)
    return are_cards and SIGNS[theme](facts, better, other)


def _draws_trumps(facts: Facts, card: Card, other: Card) -> bool:
    return not facts.trick and facts.is_trump(card) and not facts.is_trump(other)


def _chooses_lead(facts: Facts, card: Card, other: Card) -> bool:
    return not facts.trick and bool(facts.above(card))


def _partners_void(facts: Facts, card: Card, other: Card) -> bool:
    is_new_suit = card.suit is not other.suit
    return not facts.trick and is_new_suit and _may_be_trumped(facts, card.suit)


def _risks_ruff(facts: Facts, card: Card, other: Card) -> bool:
    risks_more = other.points > card.points if facts.trick else card.suit is not other.suit
    is_ours = facts.winning(other)[0].side is facts.seat.side
    return risks_more and is_ours and _may_be_trumped(facts, (*facts.trick, other)[0].suit)


def _feeds_partner(facts: Facts, card: Card, other: Card) -> bool:
    return bool(facts.trick) and card.points > other.points and not facts.takes_the_lead(card)


def _feeds_opponents(facts: Facts, card: Card, other: Card) -> bool:
    return bool(facts.trick) and card.points < other.points and not facts.takes_the_lead(card)


def _guards_nine(facts: Facts, card: Card, other: Card) -> bool:
    nine = Card(f"9{other.suit}")
    return nine in facts.view.hand and card != nine and bool(facts.above(nine))


def _saves_pair(facts: Facts, card: Card, other: Card) -> bool:
    royals = set(pair_of(other.suit))
    return other in royals and card not in royals and royals <= set(facts.view.hand)


def _counts_points(facts: Facts, card: Card, other: Card) -> bool:
    most = points_in(facts.trick) + max(card.points, other.points)
    most += ADDED * bool(facts.still_to_play())
    return 0 < min(needs(facts.view) or (0,)) <= most


def _cashes_winner(facts: Facts, card: Card, other: Card) -> bool:
    return facts.takes_the_lead(card) and (not facts.above(card) or card.points > other.points)


def _takes_trick(facts: Facts, card: Card, other: Card) -> bool:
    return bool(facts.trick) and facts.takes_the_lead(card)


def _keeps_winner(facts: Facts, card: Card, other: Card) -> bool:
    return not facts.is_trump(other) and len(facts.above(other)) <= 1


def _makes_void(facts: Facts, card: Card, other: Card) -> bool:
    is_short = len(of_suit(facts.own, card.suit)) <= 2 and not facts.is_trump(card)
    may_trump = facts.view.trump is None or any(map(facts.is_trump, facts.own))
    return is_short and may_trump and card.suit is not other.suit


def _may_be_trumped(facts: Facts, suit: Suit) -> bool:
    has_none = any(facts.has_none(seat, suit) for seat in facts.still_to_play())
    is_short = bool(facts.still_to_play()) and (has_none or len(facts.out(suit)) <= FEW)
    return is_short and suit is not facts.view.trump


SIGNS: dict[str, Callable[[Facts, Card, Card], bool]] = {
    "draws-trumps": _draws_trumps,
    "chooses-lead": _chooses_lead,
    "partners-void": _partners_void,
    "risks-ruff": _risks_ruff,
    "feeds-partner": _feeds_partner,
    "feeds-opponents": _feeds_opponents,
    "guards-nine": _guards_nine,
    "saves-pair": _saves_pair,
    "counts-points": _counts_points,
    "cashes-winner": _cashes_winner,
    "takes-trick": _takes_trick,
    "keeps-winner": _keeps_winner,
    "makes-void": _makes_void,
}
