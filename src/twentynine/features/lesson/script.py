"""What the lesson's script is made of."""

from typing import NamedTuple

from twentynine.analysis.types import Area, Instruction
from twentynine.game import Seat, View
from twentynine.game.actions import as_action
from twentynine.game.errors import N_
from twentynine.words.labels import label
from twentynine.words.language import Language

LEARNER = Seat.S


class Beat(NamedTuple):
    """What is said of the table as it stands, and then the action, if any, of the seat to act."""

    text: str | None = None
    area: Area | None = None
    cards: str = ""
    action: str | None = None
    otherwise: str = N_("That is allowed too, but this lesson goes on with: {action}")
    """The answer to any other legal choice."""


class Chapter(NamedTuple):
    name: str
    """Browsers keep a learner's progress under it, so it must not change."""
    title: str
    """All titles can be read from the start, so they use none of the game's terms."""
    beats: tuple[Beat, ...]


class PreparedDeal(NamedTuple):
    dealer: Seat
    hands: dict[str, str]
    chapters: tuple[Chapter, ...]
    unshown: str = ""
    """The actions before its first chapter begins."""


def others(actions: str) -> list[Beat]:
    return [Beat(action=action) for action in actions.split()]


def point_to(card: str, text: str) -> Beat:
    """Asks for a card and lights it up. Otherwise the learner has to find it."""
    return Beat(text, "hand", card, card)


def describe_beat(beat: Beat, view: View, language: Language) -> Instruction:
    """A beat in words, ready for JSON. `view` is the learner's."""
    action, otherwise = beat.action if view.turn is LEARNER else None, None
    if action:
        otherwise = language.say(beat.otherwise, action=label(as_action(action), view, language))
    return {
        "text": beat.text and language.say(beat.text),
        "spotlight": {"area": beat.area, "cards": beat.cards.split()} if beat.area else None,
        "action": action,
        "otherwise": otherwise,
    }
