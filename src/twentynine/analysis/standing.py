"""How the match stood before a deal, which the right bid or double depends on."""

import re
from dataclasses import replace
from typing import NamedTuple

from twentynine.game import Deal, Match, View

HEADER = "Score-Before"
"""In a record that begins in the middle of a match."""
_WRITTEN = re.compile(r"(-?[0-9]{1,3}) (-?[0-9]{1,3}) after ([0-9]{1,6})")


class Standing(NamedTuple):
    score: tuple[int, int] = (0, 0)
    deals_scored: int = 0

    def __str__(self) -> str:
        return f"{self.score[0]} {self.score[1]} after {self.deals_scored}"

    @property
    def headers(self) -> dict[str, str]:
        return {} if self == START else {HEADER: str(self)}

    def view(self, deal: Deal) -> View:
        """For the seat to act."""
        return replace(deal.view(deal.turn), score=self.score, deals_scored=self.deals_scored)


START = Standing()


def standings(match: Match) -> list[Standing]:
    """One for each deal. A header that makes no sense is somebody's own text, and is ignored."""
    written = _WRITTEN.fullmatch(match.headers.get(HEADER, ""))
    north_south, east_west, scored = map(int, written.groups()) if written else (0, 0, 0)
    found = []
    for deal in match.deals:
        goes_on = max(abs(north_south), abs(east_west)) < match.rules.match_points
        found.append(Standing((north_south, east_west), scored) if goes_on else START)
        if deal.result and not deal.result.annulled:
            north_south += deal.result.game_points[0]
            east_west += deal.result.game_points[1]
            scored += 1
    return found
