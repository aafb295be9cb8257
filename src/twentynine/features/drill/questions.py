"""What the drill asks between two tricks. Each answer is proved from the seat's view."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, TypedDict

from twentynine.game import Deal, Seat, Suit, View
from twentynine.game.cards import of_suit
from twentynine.game.deductions import Deductions
from twentynine.game.errors import N_
from twentynine.game.outlook import needs
from twentynine.words.language import Language

Topic = Literal["trumps", "voids", "points"]

_CARDS_IN_SUIT = 8
_NUMBERS_OFFERED = 5


class DrillQuestion(TypedDict):
    topic: Topic
    text: str
    choices: Sequence[str]
    answer: int
    """Its place among the choices."""
    why: str


def _trumps(deal: Deal, view: View, chance: Random, language: Language) -> DrillQuestion | None:
    if view.trump is None:
        return None
    out = of_suit(Deductions(view).outstanding, view.trump)
    played = of_suit(tuple(card for trick in view.tricks for card in trick.cards), view.trump)
    if not played:
        return None
    # The seat's own include a seventh card that still lies face down.
    own = _CARDS_IN_SUIT - len(played) - len(out)
    numbers = _numbers_around(len(out), range(_CARDS_IN_SUIT + 1), chance)
    sentences = [
        language.say("Trumps played: {cards}.", cards=played),
        language.say(
            "Take those and your own from the eight: 8 − {played} − {own} = {out}.",
            played=len(played),
            own=own,
            out=len(out),
        ),
        language.say("Still out: {cards}.", cards=out) if out else "",
    ]
    return {
        "topic": "trumps",
        "text": language.say("How many trumps do the other three players hold?"),
        "choices": list(map(str, numbers)),
        "answer": numbers.index(len(out)),
        "why": " ".join(filter(None, sentences)),
    }


def _voids(deal: Deal, view: View, chance: Random, language: Language) -> DrillQuestion | None:
    known = Deductions(view)
    others = [seat for seat in (Seat.W, Seat.N, Seat.E, Seat.S) if seat is not view.seat]
    # Until the reveal, the bidder's face-down card may be of a suit that they did not follow.
    unsure = view.bidder if view.call and view.call.seventh and not view.reveal else None
    shown: list[tuple[Seat, Suit, int]] = [
        (seat, trick.cards[0].suit, number)
        for number, trick in enumerate(view.tricks, 1)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
        if seat in others and seat is not unsure and card.suit is not trick.cards[0].suit
    ]
    # The real cards only rule out a question that could have a second right answer.
    fit = [
        (seat, suit, number)
        for seat, suit, number in shown
        if not of_suit(known.may_hold(seat), suit)
        and all(of_suit(deal.view(other).hand, suit) for other in others if other is not seat)
    ]
    if not fit:
        return None
    seat, suit, number = chance.choice(fit)
    return {
        "topic": "voids",
        "text": language.say("Who is sure to have no {suit} left?", suit=suit),
        "choices": [language.name(other) for other in others],
        "answer": others.index(seat),
        "why": language.say(
            "{seat} did not follow {suit} in trick {number}.", seat=seat, suit=suit, number=number
        ),
    }


def _points(deal: Deal, view: View, chance: Random, language: Language) -> DrillQuestion | None:
    needed = needs(view)
    if not (needed and all(needed) and view.bidder and view.seat and view.target):
        return None
    side = view.bidder.side
    won = [trick.points for trick in view.tricks if trick.winner.side is side and trick.points]
    if not won:
        return None
    numbers = _numbers_around(side.of(needed), range(1, view.target + 1), chance)
    text = (
        N_("How many more points do we need to make the bid?")
        if side is view.seat.side
        else N_("How many more points do they need to make the bid?")
    )
    return {
        "topic": "points",
        "text": language.say(text),
        "choices": list(map(str, numbers)),
        "answer": numbers.index(side.of(needed)),
        "why": language.say(
            "The target, less the points in each trick that the bidder's side won: "
            "{sum} = {needed}.",
            sum=" − ".join(map(str, [view.target, *won])),
            needed=side.of(needed),
        ),
    }


def _numbers_around(answer: int, possible: range, chance: Random) -> range:
    """A run of numbers in which the answer may have any place."""
    lowest = max(possible.start, answer - _NUMBERS_OFFERED + 1)
    start = chance.randint(lowest, min(answer, possible.stop - _NUMBERS_OFFERED))
    return range(start, start + _NUMBERS_OFFERED)


ASKERS: dict[Topic, Callable[[Deal, View, Random, Language], DrillQuestion | None]] = {
    "trumps": _trumps,
    "voids": _voids,
    "points": _points,
}
"""Each gives None if there is nothing to count yet, or more than one answer."""
