"""What players are told when a seat, its cards or the host's role changes hands."""

from functools import lru_cache
from typing import Literal, NamedTuple

from twentynine.game import Seat
from twentynine.game.errors import N_
from twentynine.protocol import frames
from twentynine.words.language import Language

Kind = Literal[
    "waits",
    "stops-waiting",
    "takes-cards",
    "leaves-cards",
    "freed",
    "removed",
    "hosts",
    "out-of-time",
    "covered",
    "left",
    "pins",
]
_KEPT = 5


class Notice(NamedTuple):
    number: int
    kind: Kind
    player: str
    name: str
    seat: Seat | None


# A kind that is missing here is told to its player alone.
_TO_OTHERS: dict[Kind, str] = {
    "waits": N_("{name} will play {seat} from the next deal."),
    "stops-waiting": N_("{name} is no longer waiting for a seat."),
    "takes-cards": N_("{name} now holds {seat}'s cards."),
    "leaves-cards": N_("{name} has stood up, and a bot holds {seat}'s cards."),
    "freed": N_("The host has given {seat}'s seat to a bot."),
    "removed": N_("The host has removed {name} from this match."),
    "hosts": N_("{name} is the host now."),
    "left": N_("{name} has left, and a bot holds {seat}'s cards."),
    "pins": N_("{name} has pinned a voice call in the chat."),
}
_TO_THE_PLAYER: dict[Kind, str] = {
    "waits": N_("You play from the next deal."),
    "stops-waiting": N_("Your seat is no longer kept for you. You may sit down again."),
    "takes-cards": N_("You now hold {seat}'s cards."),
    "leaves-cards": N_("You have stood up, and a bot holds your cards."),
    "freed": N_("The host has given your seat to a bot. You may sit down again."),
    "removed": N_("The host has removed you from this match. You can still watch."),
    "hosts": N_("You are the host now."),
    "out-of-time": N_("Your time ran out, so a bot moved for you."),
    "covered": N_("A bot moved for you while you were away."),
    "left": N_("You have left this match, so it counts as your loss."),
    "pins": N_("You have pinned a voice call in the chat."),
}


def with_notice(notices: tuple[Notice, ...], new: Notice) -> tuple[Notice, ...]:
    """The latest few for everybody. A private one takes only the place of its player's last."""
    public = [n for n in (*notices, new) if n.kind in _TO_OTHERS][-_KEPT:]
    private = {n.player: n for n in (*notices, new) if n.kind not in _TO_OTHERS}
    return tuple(n for n in (*notices, new) if n in public or n in private.values())


@lru_cache(maxsize=4096)
def worded(
    notices: tuple[Notice, ...], viewer: str, language: Language
) -> tuple[frames.Notice, ...]:
    told = [n for n in notices if n.kind in _TO_OTHERS or n.player == viewer][-_KEPT:]
    return tuple({"number": n.number, "text": _sentence(n, viewer, language)} for n in told)


def _sentence(notice: Notice, viewer: str, language: Language) -> str:
    patterns = _TO_THE_PLAYER if notice.player == viewer else _TO_OTHERS
    name = notice.name or language.say("A player")
    return language.say(patterns[notice.kind], name=name, seat=notice.seat)
