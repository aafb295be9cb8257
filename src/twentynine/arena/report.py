"""A match in words, and its deals as records."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from twentynine import records
from twentynine.arena.match import Pair
from twentynine.game import Match
from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.words.language import Language

Figures = Mapping[str, Any]

_WAGERS = {
    "double": N_("Doubles: {count}, gaining {gain} game points each."),
    "redouble": N_("Redoubles: {count}, gaining {gain} game points each."),
    "set": N_("Sets: {count}, gaining {gain} game points each."),
    "single": N_("Single hands: {count}, gaining {gain} game points each."),
}
_STOPS = {
    "interrupted": N_("Interrupted: these are the pairs finished so far."),
    "hung": N_("Stopped: a bot hung in three pairs in a row. If it is just slow, use --patience."),
    "sequential": N_("Stopped by the sequential test: the sides differ, at the 5% level."),
}
_LONGEST_PATH = 200


def report_lines(report: Figures, language: Language) -> Iterator[str]:
    """The figures of `Tally.to_dict`, and why the match stopped."""
    say = language.say
    yield say("Rules: {rules}. Seed: {seed}.", **report)
    if report["clock_ms"]:
        yield say("Clock: {clock_ms} ms for each seat for each deal.", **report)
    if report["stopped"]:
        yield say(_STOPS[report["stopped"]])
    yield say(
        "Deals: {played} played, {annulled} annulled, {decided} decided ({forfeited} by forfeit).",
        **report,
    )
    if report["decided"]:
        yield ""
        yield say("A won {share} of decided deals.", share=_ranged(report, "a_share", ".1%"))
        if report["forfeited"] and report["a_share_without_fouls"] is not None:
            clean = _ranged(report, "a_share_without_fouls", ".1%")
            yield say("In pairs with no foul, A won {share}.", share=clean)
        points = _ranged(report, "a_points", "+.3f")
        yield say("A gained {points} game points a deal on B.", points=points)
        yield say("Ranges are 95% intervals.")
    for key in "ab":
        yield ""
        yield f"{key.upper()}: {report[key]['name']}"
        yield from (f"  {line}" for line in _team_lines(report[key], language))


def _team_lines(team: Figures, language: Language) -> Iterator[str]:
    say = language.say
    if team["declared"]:
        rate = f"{team['made'] / team['declared']:.1%}"
        yield say("Declared {declared} and made {made} ({rate}).", rate=rate, **team)
    else:
        yield say("Never declared.")
    for word, wager in team["wagers"].items():
        if wager["count"]:
            yield say(_WAGERS[word], count=wager["count"], gain=_ranged(wager, "gain", "+.2f"))
    yield say(
        "Thinking: {seat_deal} ms a seat a deal, and {longest_move} ms for the longest move.",
        **{key: f"{ms:.1f}" for key, ms in team["thinking_ms"].items()},
    )
    if fouls := ", ".join(f"{kind} {count}" for kind, count in team["fouls"].items() if count):
        yield say("Fouls: {fouls}. The first: {cause}.", fouls=fouls, cause=team["first_foul"])
    else:
        yield say("No fouls.")
    if team["hung_at"]:
        yield say("It first hung at:")
        yield from team["hung_at"].splitlines()


def _ranged(figures: Figures, key: str, style: str) -> str:
    low, high = figures[f"{key}_95"]
    return f"{figures[key]:{style}} [{low:{style}}, {high:{style}}]"


def claim_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("*.29")):
        raise ExplainedError(
            N_("{path} already holds records: --save to another folder"),
            path=quoted(folder, _LONGEST_PATH),
        )


def save_pair(pair: Pair, number: int, folder: Path) -> None:
    for played in pair:
        headers = {f"Player-{seat}": name for seat, name in played.players.items()}
        if foul := played.foul:
            headers["Forfeit"] = f"{foul.seat}, {foul.kind}, {foul.cause}"
        match = Match(played.deal.rules, [played.deal], headers=headers)
        records.write(match, folder / f"{number:05}-{played.side_of_a}.29")
