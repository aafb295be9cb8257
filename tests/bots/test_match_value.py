"""The bots' sense of how the match stands."""

import itertools
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.playing import any_rules, dealt
from twentynine import Deal, bots
from twentynine.analysis.hint import hint_for
from twentynine.bots.search import Evaluation, finish
from twentynine.bots.search.match_value import GAME_POINTS, worth_in
from twentynine.game import Word
from twentynine.game.match import winner_at
from twentynine.kernel.codes import MOST_GAME_POINTS as MOST

GAIN = {"lost_bid": "defenders-gain"}
EIGHT = {"match_deals": 8}
BID = "16 pass pass pass trump:S"
STRONG, WEAK = "JS 9S AS JH", "7S 8S QD 7C"


def asked(actions, hand, score, scored=0, **options):
    """The view of whoever is asked after `actions`, holding `hand`. North is the bidder."""
    seat = dealt(actions, max_stake=6, **options).turn
    view = dealt(actions, max_stake=6, **{seat: hand}, **options).view(seat)
    return replace(view, score=score, deals_scored=scored)


RAISES = [
    # A win is enough already, so not even the best hand raises.
    (asked(f"{BID} double", STRONG, (5, 0)), "pass"),
    (asked(f"{BID} double", STRONG, (4, -5)), "pass"),
    (asked(f"{BID} double pass", "JH JD JC JS", (4, 0)), "pass"),
    (asked(BID, "JH JD JC 9H", (-5, 0)), "pass"),
    (asked(BID, "JH JD JC 9H", (0, 5), **GAIN), "pass"),
    (asked(f"{BID} double redouble", "JH JD JC JS", (-2, 0)), "pass"),
    (asked("18 pass pass pass trump:S double", STRONG, (2, 0), double_from=18), "pass"),
    (asked(f"{BID} double", STRONG, (0, 1), 7, **EIGHT), "pass"),
    (asked(BID, "JH JD JC 9H", (1, 1), 9, **EIGHT), "pass"),
    # A loss is fatal already, so even the worst hand raises.
    (asked(BID, WEAK, (5, 3)), "double"),
    (asked(f"{BID} double", WEAK, (-4, 0)), "redouble"),
    (asked(f"{BID} double", WEAK, (0, 4), **GAIN), "redouble"),
    (asked(f"{BID} double redouble", WEAK, (2, 0)), "set"),
    (asked(BID, WEAK, (1, 0), 7, **EIGHT), "double"),
    # Otherwise the cards decide.
    (asked(BID, WEAK, (0, 0)), "pass"),
    (asked(f"{BID} double", STRONG, (0, 0)), "redouble"),
    (asked(f"{BID} double", STRONG, (0, 1), 2, **EIGHT), "redouble"),
]


@pytest.mark.parametrize("level", ["basic", "strong", "expert"])
@pytest.mark.parametrize(("view", "right"), RAISES)
def test_the_stake_is_raised_by_what_it_can_do_for_the_match(level, view, right):
    assert bots.create(level, seed=1).choose(view) == right


@pytest.mark.parametrize(("row", "kind"), [(0, "win-is-enough"), (9, "nothing-to-lose")])
def test_a_hint_at_match_point_gives_the_score_as_its_reason(row, kind):
    view, right = RAISES[row]
    hint = hint_for(view)
    assert (hint.action, [reason["kind"] for reason in hint.reasons]) == (right, [kind])


@pytest.mark.parametrize("level", ["basic", "strong", "expert"])
@pytest.mark.parametrize(
    ("auction", "hand", "score", "right"),
    [
        ("pass 16 pass pass pass trump:C", "JS 9S AS 7S JH 9H JD AD", (0, 2), "single"),
        ("pass 16 pass pass pass trump:C", "JS 9S AS 7S JH AH JD AD", (0, 2), "single"),
        ("pass 16 pass pass pass trump:C", "JS 9S AS 7S JH 9H JD AD", (2, 0), "pass"),
        (BID, "JS 9S 8S 7S JH 9H JD 9D", (0, 0), "pass"),
    ],
)
def test_in_the_last_deal_a_single_hand_is_risked_only_in_need(level, auction, hand, score, right):
    view = dealt(auction, N=hand, single_hand=3, **EIGHT).view("N")
    assert bots.create(level, seed=1).choose(replace(view, score=score, deals_scored=7)) == right


def test_in_the_last_deal_a_side_that_needs_two_points_jumps_to_the_bid_that_counts_double():
    view = dealt("15 pass pass 16", N="8C AS 8S JS", double_from=21, **EIGHT).view("N")
    expert = bots.create("expert", seed=1)
    assert expert.choose(replace(view, score=(0, 2), deals_scored=7)) == "21"
    assert expert.choose(view) != "21"


def test_a_double_that_cost_nothing_shows_no_strength():
    def doublers_jacks(score):
        view = asked(f"{BID} double", "9S AS TS 7H", score)
        evaluation = Evaluation(view, GAME_POINTS, worlds=200, seed=1, walk_steps=(200, 1))
        finish(evaluation.playing_round([Word.PASS]))
        hands = [evaluation.possible_deal(n).rewound(6).view("E").hand for n in range(200)]
        return sum(card.rank == "J" for hand in hands for card in hand) / 200

    assert doublers_jacks((5, 0)) < doublers_jacks((0, 0)) - 0.5


@given(any_rules, st.integers(-98, 98), st.integers(-98, 98), st.integers(0, 99))
def test_more_is_never_worth_less_and_a_win_is_always_worth_something(rules, ours, theirs, scored):
    rules = rules.replace(match_points=min(rules.match_points, 4) if scored % 3 else 40, redeals=())
    score = ours % rules.match_points, -(theirs % rules.match_points) // 2
    view = replace(Deal.shuffled(rules=rules, seed=1).view("N"), score=score, deals_scored=scored)
    worth = worth_in(view)
    we_declare, they_declare = worth[: 2 * MOST + 1], worth[: 2 * MOST : -1]
    for values in we_declare, they_declare:
        assert values[MOST] == 0
        assert values[MOST - 1] < values[MOST + 1]
        scored_values = [*values[:MOST], *values[MOST + 1 :]]
        assert all(a <= b + 1e-6 for a, b in itertools.pairwise(scored_values))
    if winner_at((score[0] + 1, score[1]), rules, scored + 1) == "NS" and worth != GAME_POINTS:
        assert len(set(we_declare[MOST + 1 :])) == 1


def test_at_the_start_of_a_long_match_points_have_about_their_face_value():
    worth = worth_in(dealt(match_points=99).view("N"))
    assert worth[MOST - 2 : MOST + 3] == pytest.approx(GAME_POINTS[MOST - 2 : MOST + 3], abs=0.15)
