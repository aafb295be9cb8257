"""What may be entered on a score sheet: as choices for the page, and as checks on a line."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypedDict

from twentynine.features.score.forms import MOST_GAME_POINTS, MOST_SCORE_LINES, ScoreLine
from twentynine.game import Rules
from twentynine.game.contract import STAKE_AFTER
from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.game.scoring import half_of, target_after_pair
from twentynine.words.language import Language

PairSide = Literal["bidders", "defenders"]

_FIELDS = {
    "bid": {"player", "bid", "stake", "pair", "points", "made", "all_tricks", "under_half"},
    "single": {"player", "made"},
    "thrown-in": set(),
    "adjustment": {"change"},
    "dealer": {"player"},
}
_NEEDED = {
    "bid": ("player", "bid"),
    "single": ("player", "made"),
    "thrown-in": (),
    "adjustment": ("change",),
    "dealer": ("player",),
}


class BidChoice(TypedDict):
    """A bid, and its target after a Pair on either side."""

    bid: int
    bidders: int
    defenders: int


class ScoreQuestion(TypedDict):
    """Asked of a line that has, for every field in `when`, one of the values listed."""

    field: Literal["all_tricks", "under_half"]
    text: str
    when: Mapping[str, Sequence[bool | int | str | None]]


class ScoreChoices(TypedDict):
    bids: list[BidChoice]
    stakes: list[int]
    pair: bool
    single: bool
    most_points: int
    most_lines: int
    questions: list[ScoreQuestion]


def choices(rules: Rules, language: Language) -> ScoreChoices:
    """Enough to enter any line without asking again, so that it needs no connection."""
    return {
        "bids": [
            {
                "bid": bid,
                "bidders": target_of(bid, "bidders", rules),
                "defenders": target_of(bid, "defenders", rules),
            }
            for bid in _bids(rules)
        ],
        "stakes": _stakes(rules),
        "pair": rules.pair != "off",
        "single": bool(rules.single_hand),
        "most_points": rules.top_bid,
        "most_lines": MOST_SCORE_LINES,
        "questions": list(_questions(rules, language)),
    }


def target_of(bid: int, pair: PairSide | None, rules: Rules) -> int:
    if pair is None:
        return bid
    return target_after_pair(bid, by_bidding_side=pair == "bidders", rules=rules)


def check(line: ScoreLine, rules: Rules, questions: Sequence[ScoreQuestion]) -> None:
    """Raises ExplainedError if these rules cannot give the line, or cannot score it."""
    given = {name for name, value in vars(line).items() if value is not None} - {"kind"}
    if stray := sorted(given - _FIELDS[line.kind]):
        pattern = N_("The field {field} does not belong to this kind of deal.")
        raise ExplainedError(pattern, field=quoted(stray[0]))
    if missing := [name for name in _NEEDED[line.kind] if name not in given]:
        pattern = N_("The field {field} is missing, too long or of the wrong kind.")
        raise ExplainedError(pattern, field=quoted(missing[0]))
    if line.kind == "single" and not rules.single_hand:
        raise ExplainedError(N_("These rules have no single hand."))
    if line.change is not None:
        check_game_points(line.change)
    if line.bid is not None:
        _check_contract(line, rules)
        _check_outcome(line, line.bid, rules)
        _check_answered(line, questions)


def check_game_points(points: tuple[int, int]) -> None:
    if max(map(abs, points)) > MOST_GAME_POINTS:
        pattern = N_("An opening score or an adjustment must be from -{most} to +{most}.")
        raise ExplainedError(pattern, most=MOST_GAME_POINTS)


def _check_contract(line: ScoreLine, rules: Rules) -> None:
    if line.bid not in _bids(rules):
        pattern = N_("The bid must be from {lowest} to {highest}.")
        raise ExplainedError(pattern, lowest=rules.min_bid, highest=rules.top_bid)
    if line.stake not in (None, *_stakes(rules)):
        raise ExplainedError(N_("These rules have no stake of {stake}."), stake=line.stake)
    if line.pair and rules.pair == "off":
        raise ExplainedError(N_("These rules have no Pair."))


def _check_outcome(line: ScoreLine, bid: int, rules: Rules) -> None:
    if (line.points is None) == (line.made is None):
        raise ExplainedError(N_("Give either the points taken, or whether the bid was made."))
    if line.points is None:
        all_tricks_possible = bool(line.made)
        under_half_wrong = line.under_half and line.made
    elif 0 <= line.points <= rules.top_bid:
        all_tricks_possible = line.points == rules.top_bid
        under_half_wrong = line.under_half not in (None, line.points < half_of(bid))
    else:
        pattern = N_("The points taken must be from 0 to {highest}.")
        raise ExplainedError(pattern, highest=rules.top_bid)
    if line.all_tricks and not (all_tricks_possible and line.pair in _pairs_with_all_tricks(rules)):
        raise ExplainedError(N_("The bidder's side cannot have taken all eight tricks."))
    if under_half_wrong:
        raise ExplainedError(N_("The result and the answer about half the bid disagree."))


def _check_answered(line: ScoreLine, questions: Sequence[ScoreQuestion]) -> None:
    facts = vars(line)
    for question in questions:
        asked = all(facts[name] in values for name, values in question["when"].items())
        if asked and facts[question["field"]] is None:
            pattern = N_("These rules need the points taken, or an answer to this: {question}")
            if line.points is not None:
                pattern = N_("These rules need an answer to this: {question}")
            raise ExplainedError(pattern, question=question["text"])


def _questions(rules: Rules, language: Language) -> Iterator[ScoreQuestion]:
    if rules.all_tricks_bonus:
        text = language.say("Did the bidder's side take all eight tricks?")
        pairs = _pairs_with_all_tricks(rules)
        yield {
            "field": "all_tricks",
            "text": text,
            "when": {"kind": ["bid"], "made": [True], "pair": pairs},
        }
        # Every point is not every trick, since a trick can be worth nothing.
        every_point = [rules.top_bid]
        yield {"field": "all_tricks", "text": text, "when": {"points": every_point, "pair": pairs}}
    if rules.under_half:
        for bid in _bids(rules):
            text = language.say(
                "Did the bidder's side take fewer than {points} points?", points=half_of(bid)
            )
            yield {"field": "under_half", "text": text, "when": {"made": [False], "bid": [bid]}}


def _pairs_with_all_tricks(rules: Rules) -> list[PairSide | None]:
    """Who can have shown a Pair when the bidder's side takes all eight tricks."""
    return [None, "bidders"] if rules.pair == "after-win" else [None, "bidders", "defenders"]


def _bids(rules: Rules) -> range:
    return range(rules.min_bid, rules.top_bid + 1)


def _stakes(rules: Rules) -> list[int]:
    return [stake for stake in (1, *STAKE_AFTER.values()) if stake <= rules.max_stake]
