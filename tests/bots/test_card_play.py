"""The habits of `basic` in the card play."""

from tests.bots.positions import SPADES_BY_EAST, SPADES_BY_NORTH, choice

# East has no hearts and South no clubs.
HANDS = {
    "N": "JS 9S AS 7H 8H JC 7C 7D",
    "E": "7S 8S 9C AC TC JD 8D QD",
    "S": "KS QS TS JH QH 9D AD KD",
    "W": "9H AH TH KH KC QC 8C TD",
}
# North has all the trumps that South has not.
NO_TRUMPS_AGAINST = {
    "N": "JS 9S AS TS 7H JC 7C 7D",
    "E": "8H QH 9C AC TC JD 8D QD",
    "S": "KS QS 8S 7S JH 9D AD KD",
    "W": "9H AH TH KH KC QC 8C TD",
}


def test_feeds_points_to_partners_sure_trick():
    hands = {"N": "7D 9D", "E": "JD QD", "S": "KD AD", "W": "8D TD"}
    assert choice(f"{SPADES_BY_NORTH} 7D JD KD", **hands) == "TD"


def test_gives_an_opponents_trick_no_points():
    assert choice(f"{SPADES_BY_NORTH} JC", N="JC", E="9C AC 7C") == "7C"


def test_does_not_ruff_partners_winner():
    assert choice(f"{SPADES_BY_NORTH} JC TC reveal", **HANDS) == "9D"


def test_ruffs_an_opponents_winner_low():
    assert choice(f"{SPADES_BY_NORTH} 7H reveal", **HANDS) == "7S"


def test_keeps_the_master_trump_when_a_low_ruff_will_probably_do():
    hands = {
        "N": "JC TC 9H QH 7H AS KS QS",
        "E": "9C AC 7C JD AD 7D KH 9S",
        "S": "TD KD QD 8D AH TH JS 7S",
        "W": "KC QC 8C 9D JH 8H TS 8S",
    }
    assert choice(f"{SPADES_BY_NORTH} JC 7C TH 8C TC AC reveal", **hands, reveal="optional") == "7S"


def test_wins_as_cheaply_as_it_can_in_last_seat():
    hands = {"N": "KD 9D", "E": "7D TD", "S": "QD", "W": "JD AD 8D"}
    assert choice(f"{SPADES_BY_NORTH} KD 7D QD", **hands) == "AD"


def test_does_not_put_its_nine_under_a_jack_still_to_come():
    assert choice(f"{SPADES_BY_NORTH} KD", N="KD", E="9D 7D JS 9S AS TS KS QS") == "7D"


def test_remembers_that_the_jack_has_gone_and_cashes_the_nine():
    hands = {"N": "JD 9D 7H 8H 7C 8C 7S 8S", "E": "7D AD", "S": "8D TD", "W": "QD KD"}
    played = "16 pass pass pass trump:none JD 7D 8D QD"
    assert choice(played, **hands, no_trump=True) == "9D"


def test_remembers_an_opponents_void_and_does_not_lead_a_master_into_a_ruff():
    hands = HANDS | {"S": "KS QS TS JH 9H 9D AD KD", "W": "QH AH TH KH KC QC 8C TD"}
    assert choice(f"{SPADES_BY_EAST} 7H reveal 8D JH QH", **hands) != "9H"


def test_remembers_partners_void_and_leads_points_for_a_ruff():
    assert choice(f"{SPADES_BY_EAST} 7H reveal 8D QH 9H", **HANDS) in ("AH", "TH")


def test_draws_trumps_with_its_masters():
    assert choice(SPADES_BY_NORTH, **NO_TRUMPS_AGAINST) == "JS"


def test_stops_drawing_trumps_when_only_partner_has_any():
    assert choice(f"{SPADES_BY_NORTH} JS reveal 8D 7S 8C", **NO_TRUMPS_AGAINST) == "JC"


def test_says_its_pair():
    assert choice(f"{SPADES_BY_NORTH} 7C 9C reveal TS 8C", **HANDS) == "pair"


def test_keeps_the_king_and_queen_together_until_it_can_say_them():
    assert choice(f"{SPADES_BY_NORTH} 7C 9C reveal", **HANDS) == "TS"


def test_asks_for_the_trump_to_take_an_opponents_trick():
    assert choice(f"{SPADES_BY_NORTH} 7C 9C", **HANDS, reveal="optional") == "reveal"


def test_leaves_the_trump_hidden_on_partners_trick():
    assert choice(f"{SPADES_BY_NORTH} JC TC", **HANDS, reveal="optional") == "9D"


def test_does_not_waste_its_jack_on_a_seven_when_ranks_are_reversed():
    played = "16 pass pass pass trump:reverse-S 7H reveal 8D JH 9H 7D"
    assert choice(played, **HANDS, reverse="with-trump") == "QD"


def test_a_soloist_leads_masters_before_the_risky_suit():
    hand = "JH AH JS 9S AS TS KS QS"
    assert choice(f"{SPADES_BY_NORTH} single", N=hand, single_hand=3) == "JS"


def test_takes_the_three_card_trick_that_beats_a_single_hand():
    assert choice(f"{SPADES_BY_NORTH} single 8H 8D", **HANDS, single_hand=3) == "KH"


def test_keeps_a_guarded_nine_against_a_single_hand():
    hands = {"N": "JS 9S AS TS KS QS JH AH", "E": "9H 7H KD QD TD AD KC QC"}
    assert choice(f"{SPADES_BY_NORTH} single JS", **hands, single_hand=3) not in ("9H", "7H")
