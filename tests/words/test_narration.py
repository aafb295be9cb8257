from dataclasses import replace

import pytest

from tests.terminal.sitting import UP_TO_THE_PAIR, match_after
from twentynine.game import Result, Seat, Side
from twentynine.game.rules import OPTIONS
from twentynine.words import narration
from twentynine.words.language import ENGLISH

TO_CALL = "16 pass pass pass"


def told(actions, seat="N", **options):
    *earlier, last = actions.split()
    before = match_after(" ".join(earlier), **options)
    return narration.news(before.view(seat), before.apply(last).view(seat), ENGLISH)


def outcome(game_points, taken, *, target=20, options=None, **facts):
    view = match_after(UP_TO_THE_PAIR, **(options or {})).view("S")
    result = Result(card_points=(taken, 28 - taken), target=target, game_points=(game_points, 0))
    return narration.outcome(replace(view, result=result, **facts), ENGLISH)


def test_the_end_of_the_auction_is_announced():
    assert told(TO_CALL) == ["East passes.", "South wins the auction at 16."]
    assert "the dealer, East, must take it at 15" in told("pass pass pass")[1]


def test_only_the_bidder_hears_the_call():
    assert told(f"{TO_CALL} trump:H") == ["South lays the trump face down."]
    assert told(f"{TO_CALL} trump:H", seat=None) == ["South lays the trump face down."]
    assert told(f"{TO_CALL} trump:H", seat="S")[1] == "The trump is hearts."


def test_everyone_hears_a_seventh_card_call_and_only_the_bidder_sees_the_card():
    actions = f"{TO_CALL} trump:seventh"
    assert told(actions, seventh_card=True) == ["South leaves the trump to the seventh card."]
    assert "is 9♣, so the trump is clubs" in told(actions, seat="S", seventh_card=True)[1]


def test_a_pass_says_what_was_declined():
    assert told(f"{TO_CALL} trump:H pass", max_stake=2) == ["West does not double."]
    assert told(f"{TO_CALL} trump:H double", max_stake=2) == ["West doubles: the stake is 2."]


def test_a_trick_names_its_winner_card_and_points():
    assert told(f"{TO_CALL} trump:H TS") == ["South leads 10♠."]
    assert (
        told(f"{TO_CALL} trump:H TS QS JS KS")[1] == "North wins the trick with J♠, for 4 points."
    )


@pytest.mark.parametrize("reason", [*OPTIONS["redeals"].choices, "all-pass", "never-revealed"])
def test_every_annulment_says_why(reason):
    assert narration.annulment(reason, ENGLISH).startswith("The deal is annulled: ")


def test_a_result_says_how_it_was_reached():
    assert outcome(3, 28, target=16, pair=Seat.S, stake=2) == [
        "South's Pair moved the target from 20 to 16.",
        "North-South make the bid: they needed 16 and took 28.",
        "The stake was raised to 2.",
        "Taking all eight tricks earns one more game point.",
        "North-South gain 3 game points.",
    ]
    assert outcome(-2, 9) == [
        "North-South fall short: they needed 20 and took 9.",
        "That is under half the bid of 20, so the loss counts twice.",
        "North-South lose 2 game points.",
    ]
    assert "last trick" in outcome(1, 20, options={"last_trick_point": True})[0]
    assert "single hand" in outcome(-3, 0, soloist=Seat.S)[0]


@pytest.mark.parametrize(
    ("score", "how"), [((7, 0), "by reaching +7"), ((1, -6), "East-West have fallen to -6")]
)
def test_a_match_is_won_in_two_ways(score, how):
    view = replace(match_after().view("S"), score=score)
    assert how in narration.match_won(Side.NS, view, ENGLISH)
