"""How a match of four people changes their ratings. `benchmarks/ratings.py` tests the settings."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from openskill.models import PlackettLuce

from twentynine.game import Seat, Side

# The cards decide much of a match, so one result says less than the library assumes.
_MODEL = PlackettLuce(mu=1500, sigma=200, beta=150, tau=2)
SETTLED_SIGMA = 140


class Skill(NamedTuple):
    """A best guess at a player's strength, and its standard deviation."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def is_settled(self) -> bool:
        return self.sigma <= SETTLED_SIGMA


def after_match(
    skills: Mapping[Seat, Skill], winner: Side, leavers: Set[Seat] = frozenset()
) -> dict[Seat, Skill]:
    """A leaver is rated as if their side had lost. Everybody else gets the real result."""
    real = _rated(skills, winner)
    return {
        seat: _rated(skills, seat.side.other)[seat] if seat in leavers else real[seat]
        for seat in Seat
    }


def _rated(skills: Mapping[Seat, Skill], winner: Side) -> dict[Seat, Skill]:
    sides = [[seat for seat in Seat if seat.side is side] for side in (winner, winner.other)]
    teams = _MODEL.rate([[_MODEL.rating(*skills[seat]) for seat in side] for side in sides])
    return {
        seat: Skill(rating.mu, rating.sigma)
        for side, team in zip(sides, teams, strict=True)
        for seat, rating in zip(side, team, strict=True)
    }
