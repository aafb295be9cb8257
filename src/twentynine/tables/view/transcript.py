"""A deal so far, written out for one seat to read."""

from collections.abc import Sequence
from typing import TypedDict

from twentynine.game import Phase, Seat, View
from twentynine.game.cards import pair_of
from twentynine.game.dealing import seats_from
from twentynine.game.errors import N_
from twentynine.protocol.frames import Spoken
from twentynine.tables.view.notes import auction_of
from twentynine.words.language import Language
from twentynine.words.narration import auction_won, trump_called


class TranscriptTrick(TypedDict):
    seats: Sequence[Seat]
    cards: Sequence[str]
    winner: Seat | None
    """None for the trick in progress."""
    asker: Seat | None
    """Who asked for the trump in this trick."""


class Transcript(TypedDict):
    seats: Sequence[Seat]
    """In the order of play, from the reader's."""
    dealer: Seat
    auction: Sequence[Spoken]
    tricks: Sequence[TranscriptTrick]
    facts: Sequence[str]
    """The contract, the trump and the Pair, in sentences."""


def transcript(view: View, language: Language, *, with_trump: bool = True) -> Transcript:
    assert view.seat, "a transcript has a reader"
    rows = [(trick.seats, trick.cards, trick.winner) for trick in view.tricks]
    current = tuple(seat for seat, _ in view.trick), tuple(card for _, card in view.trick), None
    askers = {view.reveal.trick: view.reveal.seat} if view.reveal else {}
    return {
        "seats": seats_from(view.seat, view.rules),
        "dealer": view.dealer,
        "auction": auction_of(view),
        "tricks": [
            {"seats": seats, "cards": cards, "winner": winner, "asker": askers.get(number)}
            for number, (seats, cards, winner) in enumerate(
                [*rows, current] if view.phase is Phase.PLAY else rows
            )
        ],
        "facts": _facts(view, language, with_trump),
    }


def _facts(view: View, language: Language, with_trump: bool) -> list[str]:
    if view.soloist or not view.bidder or view.phase is Phase.AUCTION:
        return []
    facts = [auction_won(view, language)]
    if with_trump and view.phase is not Phase.TRUMP:
        facts.append(trump_called(view, language))
    if view.pair and view.trump:
        pattern = N_("{seat} says Pair and shows {cards}.")
        facts.append(language.say(pattern, seat=view.pair, cards=pair_of(view.trump)))
    if view.target != view.bid:
        facts.append(language.say("The target is now {target}.", target=view.target))
    return facts
