"""The score of a match played with real cards, from what its players say happened."""

from typing import NamedTuple, TypedDict

from twentynine.features.rules_form import RulesForm
from twentynine.features.score.entry import (
    ScoreChoices,
    check,
    check_game_points,
    choices,
    target_of,
)
from twentynine.features.score.forms import MOST_SCORE_LINES, ScoreForm, ScoreLine
from twentynine.game import Rules, Seat, Side
from twentynine.game.errors import N_, ExplainedError
from twentynine.game.match import winner_at
from twentynine.game.scoring import bid_gain, bid_worth, game_points, half_of, single_gain
from twentynine.protocol.errors import RefusalError
from twentynine.words import narration
from twentynine.words.language import Language
from twentynine.words.named import named


class ScoredLine(TypedDict):
    """`score` is the match's after this line."""

    dealer: Seat
    game_points: tuple[int, int]
    score: tuple[int, int]
    reasons: list[str]


class ScoreSheet(TypedDict):
    """`lines` stops at the one that wins the match. Any later ones do not count."""

    lines: list[ScoredLine]
    score: tuple[int, int]
    winner: Side | None
    verdict: str | None
    upcoming: str | None
    """The next deal's number and dealer, until the match is won."""
    next_dealer: Seat | None
    choices: ScoreChoices
    past_choices: list[ScoreChoices]
    """For each of the form's `past` rules."""


class _House(NamedTuple):
    rules: Rules
    choices: ScoreChoices


def score_sheet(form: ScoreForm, language: Language) -> ScoreSheet:
    """Raises RefusalError, which names the deal at fault."""
    if len(form.lines) > MOST_SCORE_LINES:
        pattern = N_("A score sheet holds at most {most} deals.")
        raise RefusalError("malformed", pattern, most=MOST_SCORE_LINES)
    present = _house(form, language)
    past = {each.until: _house(each, language) for each in form.past}
    # One for each line, and one more for the deal to come.
    houses = [
        next((house for until, house in past.items() if index < until), present)
        for index in range(len(form.lines) + 1)
    ]
    _check(form, houses)
    language = named(language, form.names, None)
    lines: list[ScoredLine] = []
    score, dealer, played, by_decider = form.opening, Seat(form.dealer), 0, False
    for index, line in enumerate(form.lines):
        rules = houses[index].rules
        # A longer match goes on from an old win, and a shorter one cuts off no deal played before.
        if winner_at(score, rules, played) and winner_at(score, present.rules, played):
            break
        by_decider = line.is_played and 0 < rules.match_deals <= played and score[0] == score[1]
        gained, reasons = _scored(line, rules, language)
        score, played = (score[0] + gained[0], score[1] + gained[1]), played + line.is_played
        if line.kind == "dealer":
            dealer = Seat(str(line.player))
        lines.append({"dealer": dealer, "game_points": gained, "score": score, "reasons": reasons})
        if line.is_played:
            dealer = houses[index + 1].rules.next_seat(dealer)
    rules, verdict, upcoming = present.rules, None, None
    if winner := winner_at(score, rules, played):
        verdict = narration.match_won_at(winner, score, rules, language, by_decider=by_decider)
    else:
        upcoming = narration.deal_begins(played + 1, dealer, rules, language)
    return {
        "lines": lines,
        "score": score,
        "winner": winner,
        "verdict": verdict,
        "upcoming": upcoming,
        "next_dealer": None if winner else dealer,
        "choices": present.choices,
        "past_choices": [house.choices for house in past.values()],
    }


def _house(form: RulesForm, language: Language) -> _House:
    rules = form.rules()
    return _House(rules, choices(rules, language))


def _check(form: ScoreForm, houses: list[_House]) -> None:
    try:
        check_game_points(form.opening)
    except ExplainedError as cause:
        raise RefusalError.because("malformed", cause) from None
    number = 1
    for line, house in zip(form.lines, houses, strict=False):
        try:
            check(line, house.rules, house.choices["questions"])
        except ExplainedError as cause:
            pattern = N_("Deal {deal}: {outcome}")
            raise RefusalError("malformed", pattern, deal=number, outcome=cause) from None
        number += line.is_played


def _scored(line: ScoreLine, rules: Rules, language: Language) -> tuple[tuple[int, int], list[str]]:
    """The game points of a line that has been checked, and why."""
    if line.change is not None:
        return line.change, narration.score_moved(line.change, language)
    if line.kind == "dealer":
        return (0, 0), []
    if line.player is None:
        return (0, 0), [language.say("Nobody scores, and the same player deals again.")]
    player = Seat(line.player)
    if line.bid is None:
        gain = single_gain(won=bool(line.made), rules=rules)
        told = [narration.single_hand_ended(player, language, won=gain > 0)]
    else:
        gain, told = _bid(line, line.bid, player.side, rules, language)
    gained = game_points(player.side, gain, rules)
    return gained, told + narration.score_moved(gained, language)


def _bid(
    line: ScoreLine, bid: int, side: Side, rules: Rules, language: Language
) -> tuple[int, list[str]]:
    stake, target = line.stake or 1, target_of(bid, line.pair, rules)
    if line.points is None:
        made, under_half = bool(line.made), bool(line.under_half)
    else:
        made, under_half = line.points >= target, line.points < half_of(bid)
    gain = bid_gain(
        bid_worth(bid, stake, rules),
        made=made,
        all_tricks=bool(line.all_tricks),
        under_half=under_half,
        rules=rules,
    )
    patterns = [_pair(line, target, rules)] if line.pair else []
    patterns.append(_outcome(made=made, counted=line.points is not None))
    facts = {"side": side, "bid": bid, "target": target, "taken": line.points}
    told = [language.say(pattern, lowest=rules.pair_from, **facts) for pattern in patterns]
    return gain, told + narration.why_more_than_one(gain, bid, stake, rules, language)


def _pair(line: ScoreLine, target: int, rules: Rules) -> str:
    if line.pair == "defenders" and target != line.bid:
        return N_("The defenders' Pair raised the target from {bid} to {target}.")
    if target != line.bid:
        return N_("The Pair lowered the target from {bid} to {target}.")
    if line.pair == "bidders" and target < rules.pair_from:
        return N_("A Pair does not lower a bid under {lowest}.")
    return N_("A Pair cannot move the target past {target}.")


def _outcome(*, made: bool, counted: bool) -> str:
    if made and counted:
        return N_("{side} make the bid: they needed {target} and took {taken}.")
    if counted:
        return N_("{side} fall short: they needed {target} and took {taken}.")
    if made:
        return N_("{side} make the bid: they needed {target}.")
    return N_("{side} fall short: they needed {target}.")
