"""Who plays whom, and on what terms."""

import difflib
import re
import secrets
from dataclasses import dataclass

from twentynine import bots
from twentynine.arena.clock import CONTEST_CLOCK
from twentynine.arena.own import OwnBot, can_choose, names_own_bot
from twentynine.arena.smartbots import Remote, check_rules
from twentynine.arena.smartbots.protocol import RULES
from twentynine.bots.levels import SEARCHING_LEVELS
from twentynine.game import Rules
from twentynine.game.arguments import wrong_type
from twentynine.game.errors import N_, ExplainedError, quoted

Player = str | OwnBot | Remote
"""A level's name, a bot written in Python, or a bot's address."""
Team = tuple[Player, Player]

PATIENCE = 20.0


@dataclass(frozen=True)
class Plan:
    """Everything that decides a match. Tuples of two are (side A, side B)."""

    teams: tuple[Team, Team]
    rules: Rules
    seed: int
    clock: float | None = None
    """Seconds for each seat for each deal."""
    patience: float = PATIENCE
    """Seconds after which an own bot has hung, in its constructor or in a move with no clock."""

    @property
    def players(self) -> set[Player]:
        return {*self.teams[0], *self.teams[1]}

    @property
    def own_bots(self) -> list[OwnBot]:
        seated = dict.fromkeys(self.teams[0] + self.teams[1])
        return [player for player in seated if isinstance(player, OwnBot)]


def usual_rules(a: Team, b: Team) -> Rules:
    return RULES if _has_url(a + b) else Rules()


def planned(
    a: Team,
    b: Team,
    rules: Rules,
    seed: int | None,
    clock: float | None = None,
    patience: float | None = None,
) -> Plan:
    """A checked plan. A bot at a URL must answer, and makes the contest's clock the default."""
    if _has_url(a + b):
        check_rules(rules)
        clock = clock or CONTEST_CLOCK
    seed = secrets.randbits(32) if seed is None else seed
    return Plan((greeted(a), greeted(b)), rules, seed, clock, patience or PATIENCE)


def read_team(side: object) -> Team:
    """One player for both seats, or two: in a tuple, or their names joined by "+"."""
    if isinstance(side, str):
        given: list[object] = [name.strip() for name in side.split("+")]
    else:
        given = list(side) if isinstance(side, tuple | list) and not can_choose(side) else [side]
    if len(given) > 2:
        raise ExplainedError(
            N_("{text} names more than two players for one side"), text=quoted(side)
        )
    players = [_read_player(player) for player in given or [side]]
    return players[0], players[-1]


def read_bot(name: str) -> str | OwnBot:
    """A level, or "module:Name", which is not imported yet."""
    if names_own_bot(name):
        return OwnBot(name)
    known = {*bots.LEVELS, *SEARCHING_LEVELS}
    if not difflib.get_close_matches(name[:60].casefold(), known, cutoff=0.7):
        raise ExplainedError(
            N_(
                "{text} is not a level: {levels}. "
                "Name a bot of your own as module:Class or file.py:Class, as in mine:First"
            ),
            text=quoted(name),
            levels=", ".join(bots.LEVELS),
        )
    bots.create(name)  # refuses a level that is misspelt, or not offered
    return name


def greeted(team: Team) -> Team:
    """The team, once each of its URLs has answered."""
    found = {player: player.greeted() for player in set(team) if isinstance(player, Remote)}
    first, second = (found[player] if isinstance(player, Remote) else player for player in team)
    return first, second


def name_of(*players: Player) -> str:
    return "+".join(dict.fromkeys(map(_name_of, players)))


def _name_of(player: Player) -> str:
    if isinstance(player, Remote):
        return player.url
    return player.name if isinstance(player, OwnBot) else player


def _has_url(players: tuple[Player, ...]) -> bool:
    return any(isinstance(player, Remote) for player in players)


def _is_address(name: str) -> bool:
    return bool(re.search(r":[/\d]", name)) and not names_own_bot(name)


def _read_player(given: object) -> Player:
    if isinstance(given, str):
        return Remote.at(given) if _is_address(given) else read_bot(given)
    if not can_choose(given):
        raise wrong_type("a bot", "a level, or have a method choose(view)", given)
    return OwnBot.of(given)
