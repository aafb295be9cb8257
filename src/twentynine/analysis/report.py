"""A review in words, ready for JSON: all that a page or a terminal needs, with no rules."""

import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence

from twentynine.analysis import types
from twentynine.analysis.grading import MISTAKE, Grade
from twentynine.analysis.line import is_ending, tricks_told
from twentynine.analysis.reasons.finding import proved_reasons
from twentynine.analysis.reasons.telling import Reason, names, reason, tell, themes_of
from twentynine.analysis.reasons.themes import describe_theme
from twentynine.analysis.review import Step, declarer_of
from twentynine.analysis.types import LineMove, Moment, Move, Position, Report, Trick, Verdict
from twentynine.game import Action, Deal, Phase, Seat, Side, View, Word
from twentynine.game.actions import as_action
from twentynine.game.errors import N_
from twentynine.game.outlook import stake_in
from twentynine.kernel.weights import FIRST_NETWORK
from twentynine.words.labels import label, percent
from twentynine.words.language import Language
from twentynine.words.narration import news, outcome, trump_called

# By game points lost at a stake of 1, where throwing away a certain win costs 2.
_VERDICTS: tuple[tuple[float, Verdict, str], ...] = (
    (0.6, "blunder", N_("Blunder")),
    (MISTAKE, "mistake", N_("Mistake")),
    (1e-9, "slip", N_("Slip")),
    (0.0, "sound", N_("Good move")),
)
# Chances that differ by fewer points than this do not explain a loss.
_NOISE = 2
_NOISE_IN_DOUBLING = 6
_MOST_MOMENTS = 3
_SMALLEST_SWING = 0.1


def report_on(
    deal: Deal, steps: Sequence[Step], language: Language, reader: Seat | None = None
) -> Report:
    """`positions` has one more entry than `moves`: position n is the table before move n."""
    tables = _tables(deal)
    declarer, end = declarer_of(deal), deal.view(None)
    chances = [*(step["chance"] for step in steps), _final_chance(deal, declarer)]
    moves = [
        _move(before, after, step, language, reader)
        for before, after, step in zip(tables, tables[1:], steps, strict=False)
    ]
    themes = [theme for move in moves if move["grade"] for theme in move["grade"]["themes"]]
    return {
        "dealer": deal.dealer,
        "direction": deal.rules.direction,
        "declarer": declarer,
        "chart_title": declarer and _chart_title(declarer.side, language, reader),
        "trump": end.call and trump_called(end, language),
        "outcome": outcome(end, language),
        "moments": _moments(moves, chances, declarer, language, reader),
        "positions": [_position(*pair) for pair in zip(tables, chances, strict=True)],
        "moves": moves,
        "themes": [describe_theme(theme, language) for theme in dict.fromkeys(themes)],
        "networks": list(dict.fromkeys(step.get("network", FIRST_NETWORK) for step in steps)),
    }


def decisions_of(
    seat: Seat, deal: Deal, steps: Mapping[int, Step], language: Language
) -> Iterator[tuple[int, Phase, Move]]:
    """Those that are judged so far, told to that seat. Each has its place and its phase."""
    for number, (before, after) in enumerate(itertools.pairwise(_tables(deal))):
        if before.turn is seat and number in steps and steps[number]["grade"]:
            yield number, before.phase, _move(before, after, steps[number], language, seat)


def _tables(deal: Deal) -> list[Deal]:
    return list(itertools.accumulate(deal.actions, Deal.apply, initial=deal.rewound(0)))


def _chart_title(side: Side, language: Language, reader: Seat | None) -> str:
    if reader is None:
        return language.say("Chance for {side}, with the real cards", side=side)
    if reader.side is side:
        return language.say("Our chance, with the real cards")
    return language.say("Their chance, with the real cards")


def _final_chance(deal: Deal, declarer: Seat | None) -> float | None:
    if deal.result is None or deal.result.annulled or declarer is None:
        return None
    return float(declarer.side.of(deal.result.game_points) > 0)


def _position(deal: Deal, chance: float | None) -> Position:
    public = deal.view(None)
    bidders = deal.view(public.bidder)
    return {
        "phase": public.phase,
        "turn": public.turn,
        "bidder": public.bidder,
        "bid": public.bid,
        "target": public.target,
        "stake": public.stake,
        "soloist": public.soloist,
        "card_points": public.card_points,
        "trick": [{"seat": seat, "card": card} for seat, card in public.trick],
        "hands": {seat: list(deal.view(seat).hand) for seat in Seat},
        "last_trick": _last_trick(public),
        "revealed": public.reveal is not None,
        "call": bidders.call,
        "trump": bidders.trump,
        "seventh_card": bidders.seventh_card,
        "chance": chance,
    }


def _last_trick(view: View) -> Trick | None:
    if not view.tricks:
        return None
    trick = view.tricks[-1]
    return {"seats": list(trick.seats), "cards": list(trick.cards), "winner": trick.winner}


def _move(before: Deal, after: Deal, step: Step, language: Language, reader: Seat | None) -> Move:
    seat, action = before.turn, after.actions[-1]
    assert seat, "a move was made from here"
    view, grade = before.view(seat), step["grade"]
    return {
        "seat": seat,
        "action": str(action),
        "label": label(action, view, language),
        "sentences": news(view, after.view(seat), language),
        "grade": grade_told(grade, step.get("line"), action, before, language, reader)
        if grade
        else None,
        "hindsight": _hindsight(step["winners"], action, view, language),
    }


def grade_told(
    grade: Grade,
    actions: Sequence[str] | None,
    action: Action,
    before: Deal,
    language: Language,
    reader: Seat | None = None,
) -> types.Grade:
    view = before.view(before.turn)
    _, verdict, title = next(v for v in _VERDICTS if grade["loss"] / stake_in(view) >= v[0])
    best = as_action(grade["best"])
    if not grade["loss"]:
        reasons, line, sentences = [], [], [language.say("No other choice was clearly better.")]
    else:
        reasons = grade["reasons"] if "reasons" in grade else proved_reasons(view, best, action)
        line = line_told(before, actions or [best], language)
        is_ours = bool(reader and view.seat in (reader, reader.partner))
        sentences = _error_told(reasons, best, action, view, language, is_ours=is_ours)
    return {
        "best": grade["best"],
        "loss": grade["loss"],
        "chance": grade["chance"],
        "best_chance": grade["best_chance"],
        "best_label": label(best, view, language),
        "verdict": verdict,
        "title": language.say(title),
        "reason": " ".join(filter(None, sentences)),
        "ending": _ending(before, actions or [], language),
        "numbers": _numbers(grade, view, language) if grade["loss"] else "",
        "themes": themes_of(reasons),
        "line": line,
    }


def _error_told(
    reasons: list[Reason],
    best: Action,
    played: Action,
    view: View,
    language: Language,
    *,
    is_ours: bool,
) -> list[str]:
    """The reasons, and both moves by name."""
    sentences = [tell(reasons, language, is_ours=is_ours)]
    # A word, such as a pass or a double, is named by the sentence that concludes.
    are_named = all(isinstance(move, Word) or names(reasons, move) for move in (best, played))
    if not (are_named and themes_of(reasons)):
        moves = {"best": label(best, view, language), "played": label(played, view, language)}
        sentences.append(language.say('"{best}" is better than "{played}".', **moves))
    if not reasons:
        sentences.append(tell([reason("no-count")], language))
    return sentences


def _ending(before: Deal, line: Sequence[str], language: Language) -> list[str]:
    start = before.view(None)
    if not is_ending(start):
        return []
    end = functools.reduce(Deal.apply, line, before).view(None)
    return tricks_told(
        end.tricks[len(start.tricks) :], N_("With the real cards, {trick}"), language
    )


def _numbers(grade: Grade, view: View, language: Language) -> str:
    if grade["best_chance"] is None or grade["chance"] is None:
        return ""
    best_chance, chance = percent(grade["best_chance"]), percent(grade["chance"])
    loss = f"{grade['loss']:.2f}"
    if best_chance - chance < (_NOISE_IN_DOUBLING if view.phase is Phase.STAKE else _NOISE):
        return language.say(
            "The better choice wins the deal hardly more often, if at all, but counting the stake "
            "and the scoring it is worth {loss} game points more.",
            loss=loss,
        )
    return language.say(
        "On what could be seen, the better choice wins the deal {best_chance}% of the time "
        "against {chance}%, and is worth {loss} game points more.",
        best_chance=best_chance,
        chance=chance,
        loss=loss,
    )


def line_told(deal: Deal, actions: Sequence[str], language: Language) -> list[LineMove]:
    moves: list[LineMove] = []
    for action in map(as_action, actions):
        seat = deal.turn
        assert seat, "a line stops when the deal does"
        view, deal = deal.view(seat), deal.apply(action)
        moves.append(
            {
                "seat": seat,
                "action": str(action),
                "label": label(action, view, language),
                "sentences": news(view, deal.view(seat), language),
                "position": _position(deal, None),
            }
        )
    return moves


def _hindsight(
    winners: list[str] | None, action: Action, view: View, language: Language
) -> str | None:
    if winners is None:
        return None
    if action in winners:
        return language.say("With all hands open, this keeps the deal won.")
    if not winners:
        return language.say("With all hands open, the deal is lost whatever is played.")
    options = ", ".join(label(as_action(winner), view, language) for winner in winners)
    return language.say(
        "With all hands open, this loses a deal that could be won by: {options}.", options=options
    )


def _moments(
    moves: list[Move],
    chances: list[float | None],
    declarer: Seat | None,
    language: Language,
    reader: Seat | None,
) -> list[Moment]:
    """The costliest decisions; or, where nobody erred, the move that most changed the chances."""
    grades = {n: grade for n, move in enumerate(moves) if (grade := move["grade"])}
    errors = sorted((n for n in grades if grades[n]["loss"]), key=lambda n: -grades[n]["loss"])
    serious = [n for n in errors if grades[n]["verdict"] != "slip"]
    if chosen := (serious or errors[:1])[:_MOST_MOMENTS]:
        return [_moment(n, moves, grades[n]["title"], grades[n]["reason"]) for n in chosen]
    swings = {
        n: (before, after)
        for n, (before, after) in enumerate(itertools.pairwise(chances))
        if before is not None and after is not None
    }
    if not swings or declarer is None:
        return []
    n = max(swings, key=lambda n: abs(swings[n][1] - swings[n][0]))
    if abs(swings[n][1] - swings[n][0]) < _SMALLEST_SWING:
        text = language.say("Nobody made a clear mistake: the cards as dealt decided it.")
        return [_moment(0, moves, language.say("Decided by the cards"), text)]
    if reader is None:
        pattern = N_(
            "Nobody made a clear mistake. The chance that {side} win moved most here, "
            "from {before}% to {after}%."
        )
    elif reader.side is declarer.side:
        pattern = N_(
            "Nobody made a clear mistake. Our chance moved most here, from {before}% to {after}%."
        )
    else:
        pattern = N_(
            "Nobody made a clear mistake. Their chance moved most here, from {before}% to {after}%."
        )
    before, after = map(percent, swings[n])
    text = language.say(pattern, side=declarer.side, before=before, after=after)
    return [_moment(n, moves, language.say("Turning point"), text)]


def _moment(n: int, moves: list[Move], title: str, text: str) -> Moment:
    return {"move": n, "title": title, "what": moves[n]["sentences"][0], "why": text}
