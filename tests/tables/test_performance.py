"""The summary of a match, from reviews whose numbers are fixed."""

import json
from types import SimpleNamespace

from tests.hosts import released
from twentynine import records
from twentynine.analysis.reasons.telling import KINDS
from twentynine.features.review.page import Review
from twentynine.features.review.performance import performance
from twentynine.game import Seat
from twentynine.tables.lineups import Part
from twentynine.words.language import ENGLISH

DEAL = records.loads(released.RECORD).deals[released.DEAL - 1]
TOTAL = len(DEAL.actions)
STORED = Review(released.RECORD, released.DEAL, released.STEPS, TOTAL, TOTAL, is_queued=False)


def summed_up(seats, reviews, by_others=()):
    """The same deal stands for each deal of the match."""
    match = SimpleNamespace(deals=[DEAL] * max(seats))
    parts = {n: Part(Seat(seat), by_others) for n, seat in seats.items()}
    return performance(match, parts, reviews, ENGLISH)


def with_errors(errors):
    """The stored review, with only these errors: a loss and kinds of reason for each move."""
    steps = json.loads(released.STEPS)
    for move, step in enumerate(steps):
        if step["grade"]:
            loss, reasons = errors.get(move, (0.0, []))
            step["grade"] |= {"loss": loss, "reasons": reasons}
    return STORED._replace(steps=json.dumps(steps))


def test_only_the_players_own_decisions_count_whichever_seat_they_had():
    south = summed_up({1: "S"}, {1: STORED})
    assert south["bidding"] == {"count": 3, "errors": 1, "loss": 0.053}
    assert (south["play"]["errors"], south["play"]["loss"]) == (3, 0.584)
    [costly] = south["costliest"]
    assert (costly["move"], costly["errors"], costly["what"]) == (25, 4, "You play 10♠.")

    moved = summed_up({1: "E", 3: "N", 4: "W"}, dict.fromkeys(range(1, 5), STORED))
    assert [(deal["deal"], deal["move"]) for deal in moved["costliest"]] == [(1, 24), (3, 23)]
    assert (moved["contracts"], moved["made"], south["contracts"]) == (1, 1, 0)


def test_a_deal_counts_only_once_it_is_wholly_judged():
    begun = STORED._replace(steps="[]", done=0)
    reviews = {1: STORED, 2: begun._replace(is_queued=True), 3: begun}
    summary = summed_up(dict.fromkeys(range(1, 5), "S"), reviews)
    assert [deal["status"] for deal in summary["deals"]] == ["done", "working", *["waiting"] * 2]
    assert summary["play"] == summed_up({1: "S"}, {1: STORED})["play"]


def test_the_theme_is_the_commonest_and_the_deals_are_the_three_costliest():
    often, once = [{"kind": "flat"}], [{"kind": "pair", "bid": 18, "target": 14}]
    errors = [{17: (0.1, often)}, {17: (0.2, often), 25: (0.2, [])}, {25: (1.0, once)}]
    reviews = dict(enumerate(map(with_errors, [*errors, {25: (0.3, [])}, {}]), 1))
    summary = summed_up(dict.fromkeys(reviews, "S"), reviews)
    assert (summary["theme"]["code"], summary["theme"]["errors"]) == (KINDS["flat"].theme, 2)
    assert [deal["deal"] for deal in summary["costliest"]] == [3, 2, 4]
    assert summed_up({5: "S"}, reviews)["theme"] is None


def test_nobody_is_blamed_for_a_move_that_a_bot_made_in_their_seat():
    south = summed_up({1: "S"}, {1: STORED}, by_others=(25,))
    assert (south["play"]["errors"], south["costliest"][0]["errors"]) == (2, 3)
    assert south["costliest"][0]["move"] != 25
