"""A match from Python: no progress bar, no handler for Ctrl-C, and nothing printed."""

import json
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from twentynine.arena.jobs import played_pairs
from twentynine.arena.own import Chooser
from twentynine.arena.plan import planned, read_team, usual_rules
from twentynine.arena.report import report_lines
from twentynine.arena.tally import Tally
from twentynine.game import Rules
from twentynine.game.arguments import as_count, as_int, as_rules
from twentynine.words.language import ENGLISH

_Player = str | Chooser | type[Chooser]
_Side = _Player | tuple[_Player, _Player]


class Report:
    """How a match went for side A. `print` gives the report of `twentynine arena`."""

    def __init__(self, figures: Mapping[str, Any]) -> None:
        self._figures = figures

    @property
    def a_share(self) -> float | None:
        """A's share of the decided deals, or None if every deal was annulled."""
        share: float | None = self._figures["a_share"]
        return share

    @property
    def a_share_95(self) -> tuple[float, float]:
        """The 95% interval of `a_share`."""
        low, high = self._figures["a_share_95"]
        return low, high

    def to_dict(self) -> dict[str, Any]:
        """What `twentynine arena --json` prints."""
        return dict(json.loads(json.dumps(self._figures)))

    def __str__(self) -> str:
        return "\n".join(report_lines(self._figures, ENGLISH))

    def __repr__(self) -> str:
        a, b = self._figures["a"], self._figures["b"]
        return f"<Report: {a['name']} won {a['won']} deals, and {b['name']} {b['won']}>"


def duplicate(
    a: _Side,
    b: _Side,
    rules: Rules | str | None = None,
    deals: int = 100,
    seed: int | None = None,
    jobs: int = 1,
    patience: int | None = None,
) -> Report:
    """Plays each of `deals` deals twice, with the sides swapped, in `jobs` processes.

    A side is an object or a class with `choose(view)`, any name that `twentynine arena` takes,
    or a tuple of two partners. Raises BotFailure if such an object raises or breaks the rules.
    One that takes more than `patience` seconds over a move, 20 by default, forfeits the deal.
    """
    deals, jobs = as_count("deals", deals, 1), as_count("jobs", jobs, 1, 1024)
    teams = read_team(a), read_team(b)
    chosen = usual_rules(*teams) if rules is None else as_rules(rules)
    seed = None if seed is None else as_int("seed", seed)
    patience = None if patience is None else as_count("patience", patience, 1, 86_400)
    plan = planned(*teams, chosen, seed, patience=patience)
    tally, stopped = Tally(plan), None
    with closing(played_pairs(plan, deals, jobs)) as pairs:
        for number, pair in enumerate(pairs, 1):
            tally.add(pair)
            if tally.keeps_hanging and number < deals:
                stopped = "hung"
                break
    return Report(tally.to_dict() | {"stopped": stopped})
