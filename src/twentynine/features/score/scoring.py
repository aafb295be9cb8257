"""The score of a match played with real cards, from what its players say happened."""

from typing import NamedTuple, TypedDict

from twentynine.features.rules_form import RulesForm
from twentynine.features.score.entry import ScoreChoices, check, choices, target_of
from twentynine.features.score.forms import MOST_SCORE_LINES, ScoreForm, ScoreLine
from twentynine.game import Rules, Seat, Side
from twentynine.game.errors import N_, ExplainedError
from twentynine.game.match import dealer_after, winner_at
from twentynine.game.play import credited
from twentynine.game.scoring import bid_gain, half_of, single_gain
from twentynine.protocol.errors import RefusalError
from twentynine.words.language import Language


class ScoredLine(TypedDict):
    """`score` is the match's after this deal."""

    dealer: Seat
    game_points: tuple[int, int]
    score: tuple[int, int]
    reasons: list[str]


class ScoreSheet(TypedDict):
    """`lines` stops at the deal that wins the match. Any later ones do not count."""

    lines: list[ScoredLine]
    score: tuple[int, int]
    winner: Side | None
    verdict: str | None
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
    houses = [
        next((house for until, house in past.items() if index < until), present)
        for index in range(len(form.lines))
    ]
    _check_lines(form.lines, houses)
    names = dict(zip(Seat, form.names, strict=True))
    lines: list[ScoredLine] = []
    score, dealer, winner = (0, 0), Seat(form.dealer), None
    for index, line in enumerate(form.lines):
        rules = houses[index].rules
        gained, reasons = _Scorer(rules, names, language).deal(line)
        score = score[0] + gained[0], score[1] + gained[1]
        lines.append({"dealer": dealer, "game_points": gained, "score": score, "reasons": reasons})
        following = houses[index + 1].rules if index + 1 < len(houses) else present.rules
        dealer = dealer_after(dealer, annulled=line.kind == "thrown-in", rules=following)
        # A longer match goes on from an old win, and a shorter one cuts off no deal played before.
        if winner := winner_at(score, following) and winner_at(score, present.rules):
            break
    return {
        "lines": lines,
        "score": score,
        "winner": winner,
        "verdict": winner and _Scorer(present.rules, names, language).verdict(winner, score),
        "next_dealer": None if winner else dealer,
        "choices": present.choices,
        "past_choices": [house.choices for house in past.values()],
    }


def _house(form: RulesForm, language: Language) -> _House:
    rules = form.rules()
    return _House(rules, choices(rules, language))


def _check_lines(lines: list[ScoreLine], houses: list[_House]) -> None:
    for number, (line, house) in enumerate(zip(lines, houses, strict=True), 1):
        try:
            check(line, house.rules, house.choices["questions"])
        except ExplainedError as cause:
            pattern = N_("Deal {deal}: {outcome}")
            raise RefusalError("malformed", pattern, deal=number, outcome=cause) from None


class _Scorer:
    """Scores lines that have been checked, and says why in the players' names."""

    def __init__(self, rules: Rules, names: dict[Seat, str], language: Language) -> None:
        self._rules, self._names, self._language = rules, names, language

    def deal(self, line: ScoreLine) -> tuple[tuple[int, int], list[str]]:
        language = self._language
        if line.player is None:
            return (0, 0), [language.say("Nobody scores, and the same player deals again.")]
        player = Seat(line.player)
        if line.bid is None:
            gain, told = self._single(player, won=bool(line.made))
        else:
            gain, told = self._bid(line, line.bid, player.side)
        side = self._side(player.side)
        if gain > 0:
            total = language.count(
                "{side} gain {number} game point.",
                "{side} gain {number} game points.",
                gain,
                side=side,
            )
        else:
            total = language.count(
                "{side} lose {number} game point.",
                "{side} lose {number} game points.",
                -gain,
                side=side,
            )
        return credited((0, 0), player.side, gain), [*told, total]

    def verdict(self, winner: Side, score: tuple[int, int]) -> str:
        side, language = self._side(winner), self._language
        if winner.of(score) >= self._rules.match_points:
            pattern = N_("{side} win the match by reaching {score}.")
            return language.say(pattern, side=side, score=f"+{winner.of(score)}")
        return language.say(
            "{side} win the match, as {losers} have fallen to {score}.",
            side=side,
            losers=self._side(winner.other),
            score=winner.other.of(score),
        )

    def _single(self, player: Seat, *, won: bool) -> tuple[int, list[str]]:
        if won:
            pattern = N_("{seat} wins all eight tricks alone.")
        else:
            pattern = N_("{seat} loses a trick, and with it the single hand.")
        told = self._language.say(pattern, seat=self._name(player))
        return single_gain(won=won, rules=self._rules), [told]

    def _bid(self, line: ScoreLine, bid: int, side: Side) -> tuple[int, list[str]]:
        rules, stake = self._rules, line.stake or 1
        target = target_of(bid, line.pair, rules)
        if line.points is None:
            made, under_half = bool(line.made), bool(line.under_half)
        else:
            made, under_half = line.points >= target, line.points < half_of(bid)
        gain = bid_gain(
            stake, made=made, all_tricks=bool(line.all_tricks), under_half=under_half, rules=rules
        )
        patterns = [self._pair(line, target)] if line.pair else []
        patterns.append(_outcome(made=made, counted=line.points is not None))
        if stake > 1:
            patterns.append(N_("The stake was raised to {stake}."))
        if gain > stake:
            patterns.append(N_("Taking all eight tricks earns one more game point."))
        if gain < -stake:
            patterns.append(N_("That is under half the bid of {bid}, so the loss counts twice."))
        facts = {
            "side": self._side(side),
            "bid": bid,
            "target": target,
            "taken": line.points,
            "stake": stake,
            "lowest": rules.pair_from,
        }
        return gain, [self._language.say(pattern, **facts) for pattern in patterns]

    def _pair(self, line: ScoreLine, target: int) -> str:
        if line.pair == "defenders" and target != line.bid:
            return N_("The defenders' Pair raised the target from {bid} to {target}.")
        if target != line.bid:
            return N_("The Pair lowered the target from {bid} to {target}.")
        if line.pair == "bidders" and target < self._rules.pair_from:
            return N_("A Pair does not lower a bid under {lowest}.")
        return N_("A Pair cannot move the target past {target}.")

    def _name(self, seat: Seat) -> str:
        return self._names[seat] or self._language.name(seat)

    def _side(self, side: Side) -> str:
        one, other = (seat for seat in Seat if seat.side is side)
        if not self._names[one] and not self._names[other]:
            return self._language.name(side)
        return self._language.say("{one} and {other}", one=self._name(one), other=self._name(other))


def _outcome(*, made: bool, counted: bool) -> str:
    if made and counted:
        return N_("{side} make the bid: they needed {target} and took {taken}.")
    if counted:
        return N_("{side} fall short: they needed {target} and took {taken}.")
    if made:
        return N_("{side} make the bid: they needed {target}.")
    return N_("{side} fall short: they needed {target}.")
