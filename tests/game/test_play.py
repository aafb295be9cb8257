"""Tricks, the reveal and the Pair. West deals; North bids and leads."""

import pytest

from tests.playing import after, dealt, legal, refusal

WON = "16 pass pass pass"
# East has no hearts, and South has no hearts or clubs.
VOIDS = {
    "N": "JH 9H AH 7H KS QS JC 7C",
    "E": "9S 8S 9D AD 9C AC TC KC",
    "S": "JS AS 7S JD TD KD QD 8D",
    "W": "TH KH QH 8H TS 7D QC 8C",
}


def last_trick(deal):
    trick = deal.view(None).tricks[-1]
    return trick.winner, trick.points


def test_the_opener_leads_unless_the_bidder_does():
    assert dealt("pass 16 pass pass pass trump:S").turn == "N"
    assert dealt("pass 16 pass pass pass trump:S", first_lead="bidder").turn == "E"


def test_any_card_may_be_led_trumps_included():
    assert legal(dealt(f"{WON} trump:S", **VOIDS)) == set(VOIDS["N"].split())


def test_players_follow_suit_if_they_can():
    deal = dealt(f"{WON} trump:S 7C", **VOIDS)
    assert legal(deal) == {"9C", "AC", "TC", "KC"}
    assert refusal(deal, "9S") == "follow-suit"
    assert refusal(deal, "JC") == "not-held"
    assert refusal(deal, "reveal") == "reveal-can-follow"


def test_ten_ace_king_queen_is_won_by_the_ace_for_two_points():
    deal = dealt(f"{WON} trump:S TH AH KH QH", N="TH", E="AH", S="KH", W="QH")
    assert last_trick(deal) == ("E", 2)


def test_the_nine_outranks_the_ace_and_the_jack_outranks_both():
    assert last_trick(dealt(f"{WON} trump:S AH 9H 7H JH", N="AH", E="9H", S="7H", W="JH"))[0] == "W"
    assert last_trick(dealt(f"{WON} trump:S AH 9H 7H 8H", N="AH", E="9H", S="7H", W="8H"))[0] == "E"


@pytest.mark.parametrize("turns", range(4))
def test_discards_never_beat_the_card_led_from_any_seat(turns):
    seats = ("NESW" * 2)[turns : turns + 4]
    hands = [
        "JC 9C AC TC KC QC 8C 7C",
        "JD AD TD KD JS 9S AS 7S",
        "JH 9H AH TH KH QH 8H 8S",
        "9D QD 8D 7D TS KS QS 7H",
    ]
    deal = dealt(
        f"{WON} trump:S 8C reveal KD 8H 7D 7C JD JH 9D",
        dealer=seats[3],
        **dict(zip(seats, hands, strict=True)),
    )
    assert last_trick(deal) == (seats[0], 8)
    assert deal.turn == seats[0]


def test_under_forced_the_reveal_is_the_only_action_and_the_same_seat_acts_again():
    deal = dealt(f"{WON} trump:S JH", **VOIDS)
    assert legal(deal) == {"reveal"}
    assert refusal(deal, "9S") == "must-reveal"
    assert legal(deal.apply("reveal")) == set(VOIDS["E"].split())
    assert refusal(deal.apply("reveal"), "reveal") == "already-revealed"


def test_the_trump_cannot_be_asked_for_on_lead():
    assert refusal(dealt(f"{WON} trump:S"), "reveal") == "reveal-on-lead"


def test_a_bidder_who_reveals_must_trump_and_unrevealed_merely_discards():
    deal = dealt(
        "pass 16 pass pass pass trump:S JC 7C TC QC 9C 8C KC AC JD 7D QD TD 9D KD AD 7H",
        N="JC 9C JD 9D JS 9S JH 9H",
        E="7C 8C 7D KD 8S QS 7S 8D",
        S="TC KC QD AD AS TS AH TH",
        W="QC AC TD 7H KS KH QH 8H",
        reveal="optional",
        asker="must-trump",
    )
    deal = after(deal, "JS 8S TS KS 9S QS AS 8H JH")
    assert legal(deal) == {"reveal", "7S", "8D"}
    assert legal(deal.apply("reveal")) == {"7S"}
    assert refusal(deal.apply("reveal"), "8D") == "must-trump"
    assert last_trick(after(deal, "7S TH QH"))[0] == "N"


def test_only_the_asker_must_trump():
    deal = dealt(f"{WON} trump:S JH reveal 8S", asker="must-trump", **VOIDS)
    assert legal(deal) == set(VOIDS["S"].split())


def test_the_asker_must_overtrump_an_opponent_if_able():
    options = {"reveal": "optional", "asker": "must-overtrump"}
    deal = dealt(f"{WON} trump:S JH 9S reveal", **options, **VOIDS)
    assert legal(deal) == {"JS"}
    assert refusal(deal, "7S") == "must-overtrump"
    partner_winning = dealt(f"{WON} trump:S JH 9D reveal", **options, **VOIDS)
    assert legal(partner_winning) == {"JS", "AS", "7S"}


@pytest.mark.parametrize(("early_trumps", "winner"), [(True, "E"), (False, "S")])
def test_a_trump_discarded_just_before_the_reveal_counts_only_by_option(early_trumps, winner):
    options = {"reveal": "optional", "early_trumps": early_trumps}
    assert last_trick(dealt(f"{WON} trump:S JH 9S reveal 7S 8H", **options, **VOIDS))[0] == winner


def test_with_no_trump_the_suit_led_wins_after_the_reveal():
    deal = dealt(f"{WON} trump:none JH reveal 9S JS 8H", no_trump=True, **VOIDS)
    assert last_trick(deal) == ("N", 8)


def test_reversed_spades_let_the_eight_beat_the_jack_for_six_points():
    deal = dealt(
        f"{WON} trump:reverse-S 7H reveal JS 8S JH",
        N="7H 9H AH TH",
        E="JS 9S AS TS JD 9D AD TD",
        S="8S KS QS 7S KD QD 8D 7D",
        W="JH KH QH 8H",
        reverse="with-trump",
    )
    assert last_trick(deal) == ("S", 6)


def test_reversal_has_no_effect_before_the_reveal_and_covers_the_whole_trick_of_it():
    deal = dealt(f"{WON} trump:reverse KS 9S JS TS", reverse="no-trump", **VOIDS)
    assert last_trick(deal)[0] == "S"
    deal = after(deal, "JD 7D reveal 7H 9D")
    assert [trick.winner for trick in deal.view(None).tricks] == ["S", "W"]


def test_a_face_down_seventh_card_is_not_in_the_hand_until_the_reveal():
    deal = dealt(f"{WON} trump:seventh", seventh_card=True, **VOIDS)
    assert refusal(deal, "JC") == "face-down"
    deal = after(deal, "7C 9C reveal")
    assert (deal.view("E").seventh_card, deal.view("E").trump) == ("JC", "C")
    assert "JC" in deal.view("N").hand


def test_a_bidder_whose_seventh_card_follows_suit_must_play_it_after_asking():
    deal = dealt(
        f"pass {WON} trump:seventh JH reveal",
        N="JH",
        E="JS 9S AS TS KS QS 7H 8S",
        seventh_card=True,
    )
    assert legal(deal) == {"7H"}


def test_a_bidder_left_with_only_the_seventh_card_must_reveal_even_on_lead():
    deal = dealt(
        f"{WON} trump:seventh", N="JS 9S AS TS KS QS 7S 8S", seventh_card=True, reveal="optional"
    )
    for _ in range(28):
        deal = deal.apply(deal.legal_actions()[-1])
    assert (deal.turn, legal(deal)) == ("N", {"reveal"})


def test_a_pair_waits_for_its_side_to_win_a_trick_from_the_reveal_on():
    lost = dealt(f"{WON} trump:S JH reveal 8S 8D 8H 9C QD 8C", **VOIDS)
    assert refusal(lost, "pair") == "pair-before-win"
    won = dealt(f"{WON} trump:S JH reveal 8S AS 8H JD 7D", **VOIDS)
    assert "pair" in legal(won)
    said = won.apply("pair")
    assert (said.turn, said.view("E").pair) == ("N", "N")
    assert refusal(said, "pair") == "pair-already-said"


def test_after_reveal_the_asker_may_say_pair_at_once_and_must_still_trump():
    options = {"reveal": "optional", "asker": "must-trump", "pair": "after-reveal"}
    deal = dealt(f"{WON} trump:D JH 9C reveal", **options, **VOIDS)
    assert legal(deal.apply("pair")) == {"JD", "TD", "KD", "QD", "8D"}


def test_a_pair_needs_the_reveal_both_cards_and_the_rule():
    assert refusal(dealt(f"{WON} trump:S", **VOIDS), "pair") == "pair-before-reveal"
    assert refusal(dealt(f"{WON} trump:S JH reveal", **VOIDS), "pair") == "pair-not-held"
    assert refusal(dealt(f"{WON} trump:S", pair="off", **VOIDS), "pair") == "pair-off"


def test_an_unsaid_pair_changes_nothing_and_shows_up_nowhere():
    play = "20 pass pass pass trump:S JH reveal 9D 8D 8H"
    held = dealt(play, **VOIDS)
    split = dealt(play, **VOIDS | {"N": "JH 9H AH 7H KS QC JC 7C", "W": "TH KH QH 8H TS 7D QS 8C"})
    assert "pair" in legal(held)
    assert "pair" not in legal(split)
    for seat in ("E", "S", None):
        assert held.view(seat) == split.view(seat)
    while held.turn:
        held = held.apply(held.legal_actions()[-1])
    assert (held.result.target, held.view(None).pair) == (20, None)
