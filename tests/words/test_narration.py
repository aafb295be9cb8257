from dataclasses import replace

import pytest

from tests.terminal.sitting import UP_TO_THE_PAIR, match_after
from twentynine.game import Result, Seat, Side
from twentynine.game.rules import OPTIONS
from twentynine.words import narration
from twentynine.words.language import ENGLISH
from twentynine.words.named import named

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
    assert narration.annulment(reason, ENGLISH).startswith("The deal is thrown in: ")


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


def test_a_high_bid_is_not_taken_for_a_bonus_or_for_under_half():
    high = {"options": {"double_from": 20}, "bid": 20}
    doubled = "A bid of 20 or more counts double."
    assert outcome(2, 20, **high)[1:] == [doubled, "North-South gain 2 game points."]
    assert outcome(-2, 12, **high)[1:] == [doubled, "North-South lose 2 game points."]


def lost_to_the_defenders():
    view = match_after(UP_TO_THE_PAIR, lost_bid="defenders-gain").view("S")
    return replace(view, result=Result(card_points=(9, 19), target=20, game_points=(0, 2)))


def test_what_the_defenders_gain_is_told_with_why_the_bidders_lost_it():
    assert narration.outcome(lost_to_the_defenders(), ENGLISH) == [
        "North-South fall short: they needed 20 and took 9.",
        "That is under half the bid of 20, so the loss counts twice.",
        "East-West gain 2 game points.",
    ]


@pytest.mark.parametrize(
    ("reader", "first", "last"),
    [
        (Seat.N, "We fell short: we needed 20", "They gain 2 game points."),
        (Seat.E, "They fell short: they needed 20", "We gain 2 game points."),
        (None, "Mita and Anu fall short: they needed 20", "Raj and Bat gain 2 game points."),
    ],
)
def test_a_player_reads_we_and_they_and_a_spectator_names(reader, first, last):
    language = named(ENGLISH, ("Mita", "Raj", "Anu", "Bat"), reader)
    sentences = narration.outcome(lost_to_the_defenders(), language)
    assert sentences[0].startswith(first)
    assert sentences[-1] == last


@pytest.mark.parametrize(("scored", "is_told"), [(7, False), (8, True)])
def test_level_scores_after_the_last_deal_announce_one_more(scored, is_told):
    last = outcome(1, 20, options={"match_deals": 8}, score=(2, 2), deals_scored=scored)[-1]
    assert last.startswith("The scores are level") is is_told


@pytest.mark.parametrize(
    ("score", "scored", "how"),
    [
        ((7, 0), 8, "win the match by reaching +7."),
        ((1, -6), 5, "have fallen to -6."),
        ((-1, -2), 8, "are ahead after the last deal, and win the match."),
        ((2, 1), 9, "win the deciding deal, and with it the match."),
    ],
)
def test_the_end_of_a_match_says_why(score, scored, how):
    view = replace(match_after(match_deals=8).view("S"), score=score, deals_scored=scored)
    for reader, winners in [(None, "North-South "), (Seat.S, "We "), (Seat.W, "They ")]:
        sentence = narration.match_won(Side.NS, view, named(ENGLISH, (None,) * 4, reader))
        assert sentence.startswith(winners)
        assert sentence.endswith(how)
