"""Trying a move of a review again: the table as that seat saw it, and the verdict on a choice."""

from twentynine.analysis.grading import Grade, judging
from twentynine.analysis.line import line_after
from twentynine.analysis.report import grade_told, line_told
from twentynine.analysis.standing import START, Standing
from twentynine.bots.steps import Steps
from twentynine.features.review.page import Review, finished_in
from twentynine.features.review.replies import Attempt
from twentynine.game import Action, Deal, IllegalAction, NotationError, Seat
from twentynine.game.actions import as_action
from twentynine.protocol.errors import RefusalError, not_found
from twentynine.protocol.frames import Names, State
from twentynine.tables import events
from twentynine.tables.lineups import names_from
from twentynine.tables.reducer import after
from twentynine.tables.settings import Settings
from twentynine.tables.state import Table
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import Language


def state_before(review: Review, move: int, language: Language) -> State:
    """For the seat that made the move. Raises RefusalError."""
    names = names_from(finished_in(review.record).headers, review.deal)
    state = state_to_act(_before(review, move), language, names, review.standing)
    state["table"]["deal"] = review.deal
    return state


def state_to_act(
    deal: Deal, language: Language, names: Names | None = None, standing: Standing = START
) -> State:
    """For the seat to act, at a table that is never stored."""
    assert deal.turn, "the deal is not over"
    player = str(deal.turn)
    log: list[events.Event] = [
        events.Opened(player, solo=True),
        events.Configured(Settings(rules=deal.rules).plain),
    ]
    for seat in Seat:
        if (name := names[seat] if names else None) or seat is deal.turn:
            log += [events.Named(str(seat), name or ""), events.Sat(str(seat), seat)]
    log.append(events.Dealt(deal.dealer, {s: " ".join(hand) for s, hand in deal.dealt.items()}))
    log += [events.Acted(action, by_bot=True) for action in deal.actions]
    table = Table("REVIEW")
    for event in log:
        table = after(table, event, 0.0)
    state = Snapshots(table, set(table.seats)).of(player, language, 0.0)
    assert state["notes"], "the cards are dealt"
    assert state["view"], "the cards are dealt"
    state["view"] = {
        **state["view"],
        "score": standing.score,
        "deals_scored": standing.deals_scored,
    }
    # There is no socket, so nothing can ask for a hint or hand the cards to a bot.
    state["you"]["can_hint"] = state["notes"]["settled"] = False
    return state


def attempt(
    review: Review, move: int, notation: str, language: Language, reader: Seat | None
) -> Steps[Attempt]:
    """Raises RefusalError at once, and searches only when it is stepped."""
    deal = _before(review, move)
    try:
        action = as_action(notation)
        deal.apply(action)
    except IllegalAction as error:
        raise RefusalError.because("illegal", error) from None
    except NotationError as error:
        raise RefusalError.because("malformed", error) from None
    known = _known_grade(review, move, action)
    return _attempting(
        deal, review.standing, action, known, review.language(language, reader), reader
    )


def _before(review: Review, move: int) -> Deal:
    if not 0 <= move < review.total:
        raise not_found()
    return review.played.rewound(move)


def _known_grade(review: Review, move: int, action: Action) -> Grade | None:
    """The move played and the move advised keep their verdicts, even under a newer network."""
    step = review.judged.get(move)
    stored = step["grade"] if step else None
    if not stored or action == review.played.actions[move]:
        return stored
    chance = stored["best_chance"]
    is_advised = action == stored["best"]
    return (
        {"best": action, "loss": 0.0, "chance": chance, "best_chance": chance}
        if is_advised
        else None
    )


def _attempting(
    deal: Deal,
    standing: Standing,
    action: Action,
    grade: Grade | None,
    language: Language,
    reader: Seat | None,
) -> Steps[Attempt]:
    grade = grade or (yield from judging(standing.view(deal), action))
    better = line_after(deal, as_action(grade["best"])) if grade["loss"] else None
    return {
        "grade": grade_told(grade, better, action, deal, language, reader),
        "line": line_told(deal, line_after(deal, action), language),
    }
