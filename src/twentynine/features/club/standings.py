"""The standings, which are worked out afresh from the results."""

from collections.abc import Iterator
from typing import TypedDict

from twentynine.features.club.tournament import Tournament
from twentynine.records.csv_text import csv_text
from twentynine.words.language import Language


class Placing(TypedDict):
    pair: int
    wins: int
    """With walkovers, and a Swiss's byes."""
    place: int
    """From 1. Pairs that nothing separates share one."""
    played: int
    draws: int
    margin: int
    """The pair's game points less its opponents'."""
    opponents_wins: int
    against_average: float | None
    """With shared boards: the margin, less the average of those who held the same cards."""


def standings(tournament: Tournament) -> list[Placing]:
    lines = [
        Placing(
            pair=pair, wins=0, place=0, played=0, draws=0, margin=0, opponents_wins=0,
            against_average=None,
        )
        for pair in tournament.pairs
    ]  # fmt: skip
    opponents: list[list[int]] = [[] for _ in lines]
    pars = [0.0] * len(lines)
    for match in (match for each in tournament.begun for match in each.matches):
        if match.score is None:
            continue
        for (pair, other), sign in ((match.pairs, 1), (match.pairs[::-1], -1)):
            line, margin = lines[pair], sign * (match.score[0] - match.score[1])
            line["played"] += 1
            line["wins"] += margin > 0
            line["draws"] += margin == 0
            line["margin"] += margin
            pars[pair] += sign * match.par
            opponents[pair].append(other)
    for pair in _unplayed_wins(tournament, opponents):
        lines[pair]["wins"] += 1
    for line, met, par in zip(lines, opponents, pars, strict=True):
        line["opponents_wins"] = sum(lines[other]["wins"] for other in met)
        if tournament.play == "boards":
            # Pairs are ranked by the figure that they see. Adding zero turns -0.0 into 0.0.
            line["against_average"] = round(line["margin"] - par, 2) + 0.0
    # With nothing but zeros, a pair that never came would be placed above those who lost.
    lines = [line for line in lines if line["played"] or line["pair"] not in tournament.withdrawn]
    lines.sort(key=_merit, reverse=True)
    merits = list(map(_merit, lines))
    for line in lines:
        line["place"] = merits.index(_merit(line)) + 1
    return lines


def _merit(line: Placing) -> tuple[float, ...]:
    rest = line["wins"], line["draws"], line["margin"], line["opponents_wins"]
    return line["against_average"] or 0.0, *rest


def _unplayed_wins(tournament: Tournament, opponents: list[list[int]]) -> Iterator[int]:
    """A pair for each win that took no match."""
    active, begun = tournament.active, tournament.begun
    if tournament.format == "round-robin":
        # Others have had the chance to beat a pair that withdrew, so the rest must not lose by it.
        for gone in tournament.withdrawn:
            if opponents[gone]:
                yield from (pair for pair in active if pair not in opponents[gone])
        return
    for each in begun:
        yield from each.byes
        for match in each.matches:
            staying = [pair for pair in match.pairs if pair in active]
            if match.score is None and len(staying) == 1 and not each.is_live:
                yield from staying


def standings_csv(tournament: Tournament, language: Language) -> str:
    player = [language.say("Player {number}", number=number) for number in (1, 2)]
    has_boards = tournament.play == "boards"
    heading = [
        language.say("Place"),
        *player,
        *[language.say("Against the average")] * has_boards,
        language.say("Wins"),
        language.say("Draws"),
        language.say("Margin"),
        language.say("Opponents' wins"),
        language.say("Matches played"),
        language.say("Withdrawn"),
    ]
    rows = [
        [
            line["place"],
            *tournament.names_of(line["pair"]),
            *[line["against_average"]] * has_boards,
            line["wins"],
            line["draws"],
            line["margin"],
            line["opponents_wins"],
            line["played"],
            language.say("Withdrawn") if line["pair"] in tournament.withdrawn else None,
        ]
        for line in standings(tournament)
    ]
    return csv_text([heading, *rows])
