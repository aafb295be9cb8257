"""A table's chat. A phrase is kept by its name, so that each reader has it in their language."""

from typing import Literal, NamedTuple

from twentynine.game import Seat
from twentynine.game.errors import N_
from twentynine.protocol.frames import ChatLine
from twentynine.tables.events import Said
from twentynine.words.language import Language

# None of these says anything about cards, or asks a partner for a move.
Phrase = Literal["hello", "well-played", "thanks", "sorry", "one-moment", "play-again"]
PHRASES: dict[str, str] = {
    "hello": N_("Hello!"),
    "well-played": N_("Well played!"),
    "thanks": N_("Thanks!"),
    "sorry": N_("Sorry!"),
    "one-moment": N_("One moment"),
    "play-again": N_("Play again?"),
}


class Line(NamedTuple):
    number: int
    seat: Seat | None
    name: str
    said: Said


def chat_in(lines: tuple[Line, ...], language: Language) -> tuple[ChatLine, ...]:
    return tuple(
        {
            "number": number,
            "seat": seat,
            "name": name,
            "text": language.say(PHRASES[said.phrase]) if said.phrase else said.text,
            "reaction": said.reaction,
        }
        for number, seat, name, said in lines
    )
