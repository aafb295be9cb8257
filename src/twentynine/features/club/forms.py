"""What a client sends about a tournament."""

from dataclasses import dataclass, field

from twentynine.features.club.tournament import Format, Play, Score
from twentynine.protocol.errors import malformed, too_long
from twentynine.protocol.text import LONGEST_NAME, one_line
from twentynine.tables.commands import SettingsForm

_GAME_POINTS = range(-999, 1000)
_MOST_LINES = 1_000


@dataclass
class NewTournament:
    """`rounds` counts only in a Swiss."""

    name: str
    pairs: list[tuple[str, str]] = field(default_factory=list)
    format: Format = "round-robin"
    rounds: int | None = None
    settings: SettingsForm = field(default_factory=SettingsForm)
    play: Play = "cards"
    sign_up: bool = False

    def __post_init__(self) -> None:
        self.name = _named(self.name, "name")
        self.pairs = [_both_named(names, f"pairs.{at}") for at, names in enumerate(self.pairs)]


@dataclass
class TournamentChange:
    name: str | None = None
    rounds: int | None = None
    sign_up: bool | None = None

    def __post_init__(self) -> None:
        self.name = None if self.name is None else _named(self.name, "name")


@dataclass
class PastedNames:
    text: str

    def __post_init__(self) -> None:
        if len(self.text.splitlines()) > _MOST_LINES:
            raise too_long()


@dataclass
class NewPair:
    names: tuple[str, str]

    def __post_init__(self) -> None:
        self.names = _both_named(self.names, "names")


@dataclass
class PairChange:
    names: tuple[str, str] | None = None
    withdrawn: bool | None = None

    def __post_init__(self) -> None:
        self.names = self.names and _both_named(self.names, "names")


@dataclass
class MatchScore:
    """With `pairs`, it is refused if the round has since been paired in another way."""

    score: Score
    pairs: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        if any(points not in _GAME_POINTS for points in self.score):
            raise malformed(("score",))


def _named(text: str, place: str) -> str:
    if name := one_line(text, LONGEST_NAME, place):
        return name
    raise malformed((place,))


def _both_named(names: tuple[str, str], place: str) -> tuple[str, str]:
    return _named(names[0], place), _named(names[1], place)
