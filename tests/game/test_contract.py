"""The trump call, the stake, redeals and the single hand. North is the bidder."""

import pytest

from tests.playing import after, dealt, legal, refusal

WON = "16 pass pass pass"
SUITS = {"trump:S", "trump:H", "trump:D", "trump:C"}
ALL_SPADES = "JS 9S AS TS KS QS 8S 7S"


@pytest.mark.parametrize(
    ("options", "extra"),
    [
        ({}, set()),
        ({"seventh_card": True}, {"trump:seventh"}),
        ({"no_trump": True}, {"trump:none"}),
        ({"reverse": "no-trump"}, {"trump:reverse"}),
        ({"reverse": "with-trump"}, {f"trump:reverse-{suit}" for suit in "SHDC"}),
    ],
)
def test_any_suit_may_be_called_held_or_not_and_options_add_calls(options, extra):
    assert legal(dealt(WON, N=ALL_SPADES, **options)) == SUITS | extra


def test_a_call_outside_the_rules_is_refused():
    assert refusal(dealt(WON), "trump:none") == "call-not-played"
    assert refusal(dealt(WON), "pass") == "call-trump"


def test_each_side_is_asked_in_order_and_partner_only_after_a_pass():
    deal, asked = dealt(f"{WON} trump:S", max_stake=6), []
    for word in ("pass", "double", "pass", "redouble", "set"):
        asked.append(deal.turn)
        deal = deal.apply(word)
    assert asked == ["E", "W", "N", "S", "E"]
    assert (deal.phase, deal.view(None).stake) == ("play", 6)


def test_nobody_can_double_their_own_side():
    deal = dealt(f"{WON} trump:S", max_stake=6)
    assert [seat for seat, _ in after(deal, "pass pass").history[-2:]] == ["E", "W"]
    assert after(deal, "pass pass").phase == "play"
    assert refusal(after(deal, "double"), "double") == "redouble-or-pass"


def test_a_bid_of_28_can_be_doubled():
    assert dealt("28 trump:S double", max_stake=2).view(None).stake == 2


def test_the_stake_stops_at_the_maximum():
    assert dealt(f"{WON} trump:S double", max_stake=2).phase == "play"
    assert dealt(f"{WON} trump:S double redouble", max_stake=4).phase == "play"


@pytest.mark.parametrize(("reason", "seat"), [("pointless-opener", "N"), ("pointless-second", "E")])
def test_four_pointless_cards_annul_the_deal_at_once(reason, seat):
    hand = {seat: "KS QS 8S 7S JH"}
    assert dealt(redeals=[reason], **hand).result.annulled == reason
    assert dealt(**hand).result is None


@pytest.mark.parametrize(
    ("reason", "call", "hands"),
    [
        ("pointless-hand", "trump:S", {"S": "KS QS 8S 7S KH QH 8H 7H"}),
        ("four-jacks", "trump:S", {"W": "JS JH JD JC"}),
        ("four-jacks", "trump:seventh", {"N": "JS JH JD 7S 7H 7D JC 7C"}),
        ("no-trumps", "trump:S", {"N": "JS 9S AS TS", "S": "KS QS 8S 7S"}),
        ("lone-seventh", "trump:seventh", {"N": "JS 9S AS TS KS QS 7H 8S"}),
    ],
)
def test_eight_cards_annul_the_deal_only_for_a_listed_reason(reason, call, hands):
    annulled = dealt(f"{WON} {call}", seventh_card=True, redeals=[reason], **hands)
    assert annulled.result.annulled == reason
    assert dealt(f"{WON} {call}", seventh_card=True, **hands).result is None


def test_no_trump_is_no_reason_for_the_no_trumps_redeal():
    assert dealt(f"{WON} trump:none", no_trump=True, redeals=["no-trumps"]).result is None


@pytest.mark.parametrize(
    ("hand", "may"),
    [
        (ALL_SPADES, False),
        ("JS 9S AS 8S 7S JH JD JC", False),
        ("JS 9S KS QS 8S JH JD JC", True),
        ("JS 9S AS TS KS QS 8S 9H", True),
    ],
)
def test_a_hand_that_cannot_lose_may_only_pass(hand, may):
    assert ("single" in legal(dealt(f"{WON} trump:S", N=hand, single_hand=3))) is may


def test_a_soloist_leads_and_plays_three_card_tricks_for_the_single_hand_points():
    deal = dealt(
        f"{WON} trump:H double pass single",
        E=ALL_SPADES,
        max_stake=2,
        single_hand=6,
        single_must_risk=False,
        last_trick_point=True,
        all_tricks_bonus=True,
    )
    assert refusal(deal.apply("JS"), "reveal") == "single-has-no-trump"
    while deal.turn:
        deal = deal.apply(deal.legal_actions()[0])
    tricks = deal.view(None).tricks
    assert {trick.seats for trick in tricks} == {("E", "S", "N")}
    assert deal.result.card_points == (0, sum(trick.points for trick in tricks))
    assert (deal.result.game_points, deal.result.target) == ((0, 6), None)


def test_a_single_hand_ends_at_the_first_lost_trick():
    deal = dealt(f"{WON} trump:S single 9S JS 7S", N="9S", E="JS", W="7S", single_hand=3)
    assert (deal.result.game_points, deal.result.card_points) == ((-3, 0), (0, 5))


def test_a_single_hand_puts_the_seventh_card_back_unseen():
    hand = "9S AS TS KS QS 8S 7H 7S"
    deal = dealt(f"{WON} trump:seventh single", N=hand, seventh_card=True, single_hand=3)
    assert "7H" in legal(deal)
    assert "7H" not in str(deal.view("E").to_dict())
