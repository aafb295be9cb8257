import pytest
from hypothesis import given

from tests.bots.positions import SPADES_BY_EAST, SPADES_BY_NORTH, position
from tests.playing import any_rules, random_positions, seeds
from twentynine import Deal, bots
from twentynine.bots.basic import Lapse, lapses
from twentynine.game import Word

UNDER_A_JACK = position(
    "15 pass 16 pass pass pass trump:H TD 8D KD JD 7H 9H QH TH 7S TS KS 8S AS reveal TC JS",
    N="TD QS KC 9C 9D 9H 7S 9S",
    E="TS 8D JC QH QD AH QC AS",
    S="TH JH KD TC 7D AD KH KS",
    W="7C JD 7H JS AC 8S 8C 8H",
)
AN_OVERRUFF = position(
    "pass 15 16 pass pass 17 18 pass pass pass trump:S"
    " 8C JC KC QC 7S 8S KS AS JD 7D TD 8D KH 8H 7H TH QD 9D reveal QH AD AC 9C QS",
    N="AC KH 9H AS 8C JD 9S 9D",
    E="JC 9C 8H 7D 7S QH TC 7C",
    S="QS JS 8S TD 7H AD JH KC",
    W="KS AH KD TH 8D QC QD TS",
)
PARTNER_HAS_BID = position("15 pass", S="QC 8C 7S 8H")
STRONG_OPENER = position(N="JS 9S AS JH")
NO_HEARTS = "9S 7S JD 9D 7D 9C 8C 7C"


def test_points_on_a_lost_trick_are_a_lapse():
    assert lapses(UNDER_A_JACK) == {"9S": Lapse.FEEDS_OPPONENTS}


def test_not_taking_points_as_last_player_is_a_lapse():
    assert lapses(AN_OVERRUFF) == dict.fromkeys(["AH", "KD"], Lapse.DECLINES_TRICK)


def test_every_bid_over_a_partner_is_a_lapse():
    assert lapses(PARTNER_HAS_BID) == {str(n): Lapse.OUTBIDS_PARTNER for n in range(16, 29)}


def test_an_overcall_needs_a_point_but_an_opening_does_not():
    assert lapses(position("15", E="QC 8C 7S 8H"))["16"] is Lapse.BIDS_ON_NOTHING
    assert not lapses(position("15", E="TC 8C 7S 8H"))
    assert not lapses(position(N="QC 8C 7S 8H"))


def test_passing_a_strong_hand_is_a_lapse_until_the_bid_is_high_or_a_partners():
    assert lapses(STRONG_OPENER) == {"pass": Lapse.PASSES_STRONG_HAND}
    assert lapses(position("15", E="JS 9S 7H 8D")) == {"pass": Lapse.PASSES_STRONG_HAND}
    assert not lapses(position("16", E="JS 9S 7H 8D"))
    assert "pass" not in lapses(position("15 pass", S="JS 9S AS JH"))


def test_asking_to_ruff_a_partners_winner_or_throwing_a_jack_on_it_is_a_lapse():
    view = position(
        f"{SPADES_BY_EAST} 7H JH 8H",
        N="7H",
        E="JH",
        S="8H",
        W=NO_HEARTS,
        reveal="optional",
        asker="must-trump",
    )
    assert lapses(view) == {
        "reveal": Lapse.OVERTAKES_PARTNER,
        "JD": Lapse.DISCARDS_GOOD_CARD,
        "9D": Lapse.DISCARDS_GOOD_CARD,
    }


def test_putting_points_on_a_partners_trick_is_no_lapse():
    assert not lapses(position(f"{SPADES_BY_NORTH} 7H KH 8H", N="7H", E="KH", S="8H", W="TH QH"))


@given(any_rules, seeds)
def test_lapses_are_legal_and_always_leave_a_choice(rules, seed):
    for deal in random_positions(rules, seed)[:-1]:
        assert set(lapses(deal.view(deal.turn))) < set(deal.legal_actions()) - {Word.PAIR}


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize(
    ("view", "usual"),
    [(UNDER_A_JACK, "QS"), (AN_OVERRUFF, "TS"), (PARTNER_HAS_BID, "pass")],
)
def test_a_searching_bot_plays_as_a_partner_expects(level, view, usual):
    assert {bots.create(level, seed=seed).choose(view) for seed in range(3)} == {usual}


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_searching_bot_opens_a_strong_hand(level):
    choices = {bots.create(level, seed=seed).choose(STRONG_OPENER) for seed in range(3)}
    assert choices <= {"15", "16", "17"}


def test_a_lapse_that_clearly_gains_is_played():
    view = position("16 pass", S="JD KD QD 8D")
    choice = bots.create("expert", seed=1).choose(view)
    assert lapses(view)[choice] is Lapse.OUTBIDS_PARTNER


@pytest.mark.slow
def test_it_seldom_outbids_an_unopposed_partner():
    deals = [Deal.shuffled(seed=seed, dealer="W").apply("15").apply("pass") for seed in range(40)]
    choices = [bots.create("expert", seed=1).choose(deal.view("S")) for deal in deals]
    assert choices.count("pass") >= 32
