"""A challenge: a friend plays the same cards in the same seat, and the results are compared."""

from collections.abc import Set
from dataclasses import dataclass
from functools import reduce
from typing import TypedDict

from twentynine import records
from twentynine.features.review.page import finished_in
from twentynine.game import Deal, IllegalAction, Match, NotationError, Seat
from twentynine.game.errors import N_
from twentynine.game.match import winner_at
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.frames import BySide, SeatName
from twentynine.tables import events
from twentynine.tables.commands import OneDeal
from twentynine.tables.events import Event
from twentynine.tables.history import check_round_is_over, parts_played, played_in
from twentynine.tables.opening import one_deal
from twentynine.tables.state import Table


class Challenge(TypedDict):
    """What a link must carry. It has no names, so it needs no host's memory and outlives none."""

    record: str
    seat: Seat
    score: BySide
    deals_scored: int
    answers: str | None
    """If the deal was itself a challenge, the actions of the deal that the challenger played."""


@dataclass(kw_only=True)
class TakenChallenge(OneDeal):
    """`record` has one finished deal, and `score` and `deals_scored` are the match's before it.

    With `yours`, the player has played these cards already, and those were the deal's actions.
    """

    record: str
    seat: SeatName
    score: tuple[int, int] = (0, 0)
    deals_scored: int = 0
    yours: str | None = None


def challenge_from(table: Table, match: int | None, deal: int | None, ids: Set[str]) -> Challenge:
    """By default, of the latest deal that the player played. Raises RefusalError."""
    check_round_is_over(table)
    seats = {number: part.seat for number, part in parts_played(table, match, ids).items()}
    number = max(seats, default=0) if deal is None else deal
    if number not in seats:
        pattern = N_("You can challenge a friend only with a finished deal that you played.")
        raise RefusalError("not-now", pattern)
    played = played_in(table, match).match
    if not _has_turn(played.deals[number - 1], seats[number]):
        raise _nothing_to_play()
    before = Match(played.rules, played.deals[: number - 1])
    deals_scored = table.deals_scored_before + before.deals_scored
    return {
        "record": records.dumps(played.deals[number - 1]),
        "seat": seats[number],
        "score": table.first_score if number == 1 else before.score,
        "deals_scored": deals_scored if played.rules.match_deals else 0,
        "answers": table.challenge.actions if table.challenge else None,
    }


def taking_challenge(player: str, form: TakenChallenge) -> list[Event]:
    """Raises RefusalError."""
    deals, seat = finished_in(form.record).deals, Seat(form.seat)
    if len(deals) != 1:
        raise _damaged()
    rules = deals[0].rules
    if not 0 <= form.deals_scored <= rules.match_deals:
        raise malformed(("deals_scored",))
    is_in_range = max(map(abs, form.score)) < rules.match_points
    if not is_in_range or winner_at(form.score, rules, form.deals_scored):
        raise malformed(("score",))
    if not _has_turn(deals[0], seat):
        raise _nothing_to_play()
    purpose = events.Challenged(" ".join(deals[0].actions), form.score, form.deals_scored)
    made = one_deal(player, form, seat, deals[0], purpose)
    return made if form.yours is None else [*made, *_played_before(deals[0], seat, form.yours)]


def _played_before(cards: Deal, seat: Seat, actions: str) -> list[Event]:
    try:
        deal = reduce(Deal.apply, actions.split(), cards.rewound(0))
    except (IllegalAction, NotationError):
        raise _damaged() from None
    if not deal.result:
        raise _damaged()
    return [events.Acted(str(action), by_bot=mover is not seat) for mover, action in deal.history]


def _has_turn(deal: Deal, seat: Seat) -> bool:
    return any(move.seat is seat for move in deal.history)


def _damaged() -> RefusalError:
    return RefusalError("bad-record", N_("This link is cut short or damaged. Ask for it again."))


def _nothing_to_play() -> RefusalError:
    return RefusalError("not-now", N_("That deal ended before this seat had a turn."))
